#pragma once

#include <QTableView>

namespace standfast::ui {

/// A table of rows to choose among, whose columns share its width.
class GridView : public QTableView {
    Q_OBJECT

public:
    /// `shares` are in per cent.
    GridView(const QString& name, QList<int> shares, int rowHeight = 28);

    /// From now on a cell that is too long for its column takes more lines, and is not cut.
    void wrapCells();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Only those on show are measured, so that a long table costs no more.
    void fitRows();

    QList<int> shares_;
    int rowHeight_;
};

} // namespace standfast::ui
