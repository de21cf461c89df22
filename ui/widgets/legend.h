#pragma once

#include <QColor>
#include <QWidget>

#include <vector>

namespace standfast::ui {

/// What each colour of a chart stands for. Its items wrap like words, and it is hidden while it has none.
class Legend : public QWidget {
public:
    struct Item {
        QColor colour;
        QString text;

        bool operator==(const Item&) const = default;
    };

    Legend();

    void present(std::vector<Item> items);
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The area of each item.
    [[nodiscard]] std::vector<QRect> arrange(int width) const;

    std::vector<Item> items_;
};

} // namespace standfast::ui
