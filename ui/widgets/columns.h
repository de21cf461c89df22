#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QSplitter;
class QTabWidget;

namespace standfast::ui {

/// Cards side by side. Where that would be cramped, they become tabs beside the one that matters most.
class Columns : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString name;
        QWidget* widget;
        int share; ///< Of the width, in per cent.
    };

    /// The second of `columns` is always on show.
    explicit Columns(std::vector<Column> columns);

    void bringForward(QWidget* column);
    /// For the tab of the last.
    void nameLast(const QString& name);
    /// Gives the room of the first to the second, until that is brought forward or this is taken back.
    void widenSecond(bool wide);
    /// Starts from the widths that `load` gives, and hands those that the player drags to `save`.
    void remember(std::function<QByteArray(int count)> load, std::function<void(int count, const QByteArray&)> save);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();

    std::vector<Column> columns_;
    QTabWidget* tabs_;
    QSplitter* splitter_;
    std::function<QByteArray(int)> load_;
    bool arranged_ = false;
    QList<int> usualSizes_; ///< While the second is widened.
};

} // namespace standfast::ui
