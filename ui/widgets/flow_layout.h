#pragma once

#include <QLayout>

#include <map>

namespace standfast::ui {

/// Lays items out like words, starting a new line where the next would not fit. Qt has no such layout of its own.
class FlowLayout : public QLayout {
public:
    FlowLayout(int across, int down);
    ~FlowLayout() override;
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem* item) override;
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override;
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return sizeWithin(width).height(); }
    [[nodiscard]] QSize sizeHint() const override { return sizeWithin(QLAYOUTSIZE_MAX); }
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;
    void invalidate() override;

private:
    [[nodiscard]] QSize sizeWithin(int width) const;
    [[nodiscard]] QSize arrange(const QRect& area, bool place) const;

    QList<QLayoutItem*> items_;
    int across_;
    int down_;
    mutable std::map<int, QSize> sizes_; ///< By width. The layouts around it ask again and again.
};

} // namespace standfast::ui
