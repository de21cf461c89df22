#include "ui/widgets/columns.h"

#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QResizeEvent>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include <utility>

namespace standfast::ui {

Columns::Columns(std::vector<Column> columns)
    : columns_(std::move(columns)), tabs_(new QTabWidget), splitter_(new QSplitter) {
    tabs_->setTabBarAutoHide(true);
    tabs_->setUsesScrollButtons(false);
    tabs_->tabBar()->setAccessibleName(tr("Panels"));
    tabs_->addTab(columns_.at(0).widget, columns_.at(0).name);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(10);
    splitter_->addWidget(tabs_);
    splitter_->addWidget(columns_.at(1).widget);
    splitter_->addWidget(columns_.at(2).widget);
    setLayout(makeColumn(0, {splitter_}));
    setMinimumWidth(1);
}

void Columns::bringForward(QWidget* column) {
    if (tabs_->indexOf(column) >= 0) {
        tabs_->setCurrentWidget(column);
        widenSecond(false);
    }
}

void Columns::nameLast(const QString& name) {
    if (std::exchange(columns_.back().name, name) != name) {
        tabs_->setTabText(tabs_->indexOf(columns_.back().widget), name);
    }
}

void Columns::widenSecond(bool wide) {
    if (wide == tabs_->isHidden()) {
        return;
    }
    QList<int> sizes = splitter_->sizes();
    tabs_->setHidden(wide);
    if (wide) {
        usualSizes_ = sizes;
        sizes[1] += std::exchange(sizes[0], 0) + splitter_->handleWidth();
    }
    if (sizes.size() == usualSizes_.size()) {
        splitter_->setSizes(wide ? sizes : usualSizes_);
    }
}

void Columns::remember(std::function<QByteArray(int count)> load,
                       std::function<void(int count, const QByteArray&)> save) {
    load_ = std::move(load);
    connect(splitter_, &QSplitter::splitterMoved, this, [this, save = std::move(save)] {
        if (!tabs_->isHidden()) {
            save(splitter_->count(), splitter_->saveState());
        }
    });
}

void Columns::arrange() {
    const bool narrow = width() < scaled(1060);
    if (std::exchange(arranged_, true) && narrow == (tabs_->count() == 2)) {
        return;
    }
    const Column& last = columns_.back();
    tabs_->setFocusPolicy(narrow ? Qt::TabFocus : Qt::NoFocus); // Tab would stick at a tab bar that is hidden.
    if (narrow) {
        tabs_->addTab(last.widget, last.name);
    } else if (splitter_->count() == 2) {
        splitter_->addWidget(last.widget);
        last.widget->show();
    }
    QList<int> sizes = narrow ? QList{36, 64} : QList{columns_[0].share, columns_[1].share, last.share};
    for (int index = 0; index < sizes.size(); ++index) {
        sizes[index] *= width();
        splitter_->setStretchFactor(index, 1);
    }
    if (!load_ || !splitter_->restoreState(load_(splitter_->count()))) {
        splitter_->setSizes(sizes);
    }
}

void Columns::resizeEvent(QResizeEvent* event) {
    arrange();
    QWidget::resizeEvent(event);
}

void Columns::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &Columns::arrange, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

} // namespace standfast::ui
