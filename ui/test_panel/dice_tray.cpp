#include "ui/test_panel/dice_tray.h"
#include "narration/dice_text.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QCoreApplication>
#include <QPainter>
#include <QVBoxLayout>
#include <algorithm>

namespace standfast::ui {

namespace {

class DiceRow : public QWidget {
public:
    explicit DiceRow(std::vector<RolledDie> dice) : dice_(sortedForShow(std::move(dice))) {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    [[nodiscard]] int heightForWidth(int width) const override {
        return ((static_cast<int>(dice_.size()) - 1) / across(width) + 1) * step();
    }
    [[nodiscard]] QSize sizeHint() const override { return {step(), step()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours& colours = Colours::current();
        QPainter painter(this);
        for (int index = 0; index < std::ssize(dice_); ++index) {
            const RolledDie& die = dice_[index];
            const auto [row, column] = std::div(index, across(width()));
            const QRect area(column * step(), row * step(), step() - scaled(4), step() - scaled(4));
            const bool passed = die.mark == Mark::Passed;
            const QColor& ink = die.mark == Mark::Plain ? colours.text : colours.muted;
            paintBox(painter, area, 5, passed ? colours.good : colours.field, passed ? QColor() : colours.line);
            QFont font = fontOf(dice_.size() > 30 ? 12 : 16, passed || die.mark == Mark::Plain);
            font.setStrikeOut(die.mark == Mark::Rerolled || die.mark == Mark::Dropped);
            painter.setFont(font);
            painter.setPen(passed ? colours.onTone : ink);
            painter.drawText(area, Qt::AlignCenter, toQString(number(die.face)));
        }
    }

private:
    [[nodiscard]] int step() const { return scaled(dice_.size() > 30 ? 26 : 36); }
    [[nodiscard]] int across(int width) const { return std::max(1, width / step()); }

    std::vector<RolledDie> dice_;
};

} // namespace

bool needsTray(const TestResult& result) {
    return std::ranges::any_of(result.breakdowns, [](const RollBreakdown& each) {
        return each.dice.size() > 4 ||
               std::ranges::any_of(each.dice, [](const RolledDie& die) { return die.mark != Mark::Plain; });
    });
}

QWidget* makeDiceTray(const TestResult& result) {
    auto* column = makeColumn(4);
    QStringList all;
    for (const RollBreakdown& each : result.breakdowns) {
        const bool counted = each.dice.front().outOf > 0;
        const auto marked = [&](Mark mark) { return std::ranges::count(each.dice, mark, &RolledDie::mark); };
        const auto passed = counted ? each.dice.front().face : marked(Mark::Passed);
        const auto tried = counted ? each.dice.front().outOf : passed + marked(Mark::Failed);
        const std::string title =
            join({join({each.whose, each.table}, " · "), tried > 0 ? translate("{} of {}", passed, tried) : ""}, ": ");
        column->addWidget(new Label(toQString(title), Role::Bold));
        if (!counted) {
            column->addWidget(new DiceRow(each.dice));
        }
        all << toQString(title + ". " + rollInWords(each));
    }
    QWidget* tray = wrapLayout(column);
    tray->setAccessibleName(QCoreApplication::translate("DiceTray", "The dice"));
    tray->setAccessibleDescription(all.join('\n'));
    return tray;
}

} // namespace standfast::ui
