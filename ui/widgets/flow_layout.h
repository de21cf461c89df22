#pragma once

#include <QLayout>

namespace standfast::ui {

/// Lays items out like words, starting a new line where the next would not fit. Qt has no such layout of its own.
class FlowLayout : public QLayout {
public:
    FlowLayout(int across, int down);
    ~FlowLayout() override;
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem* item) override { items_.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index >= 0 && index < count() ? items_.takeAt(index) : nullptr; }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false).height(); }
    [[nodiscard]] QSize sizeHint() const override { return arrange({0, 0, QLAYOUTSIZE_MAX, 0}, false); }
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    [[nodiscard]] QSize arrange(const QRect& area, bool place) const;

    QList<QLayoutItem*> items_;
    int across_;
    int down_;
};

} // namespace standfast::ui
