#pragma once

#include <QTableView>

namespace standfast::ui {

/// A table of rows to choose among, whose columns share its width.
class GridView : public QTableView {
    Q_OBJECT

public:
    /// `shares` are in per cent.
    GridView(const QString& name, QList<int> shares, int rowHeight = 28);

    /// From now on its columns go by what they hold. A cell that is still too long takes more lines, and is not cut.
    void wrapCells();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int widthWanted(int column) const;
    void fitColumns();
    /// Only those on show are measured, so that a long table costs no more.
    void fitRows();

    QList<int> shares_;
    int rowHeight_;
};

} // namespace standfast::ui
