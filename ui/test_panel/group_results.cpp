#include "ui/test_panel/group_results.h"

#include "narration/entry_text.h"
#include "narration/result_text.h"
#include "ui/test_panel/dice_tray.h"
#include "ui/test_panel/die_face.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QGridLayout>
#include <algorithm>

namespace standfast::ui {
namespace {

constexpr int mostListed = 200;

} // namespace

GroupResults::GroupResults(PendingTest& pending, QWidget* covered) : covered_(covered) {
    setAccessibleName(tr("Outcomes"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 0, 0);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    connect(&pending, &PendingTest::changed, this, &GroupResults::putAway);
    // Queued, so that it comes after the test in hand has caught up with that entry.
    connect(&pending.document(), &Document::committed, this, &GroupResults::present, Qt::QueuedConnection);
    hide();
}

void GroupResults::present(const Entry& entry) {
    const bool rolled = entry.headline.kind == EntryKind::Test || entry.headline.kind == EntryKind::Roll;
    const bool tray = rolled && entry.requests.size() < 2 && needsTray(entry.results.front());
    if (!rolled || (entry.requests.size() < 2 && !tray)) {
        return;
    }
    auto* grid = qobject_cast<QGridLayout*>(layout());
    clearLayout(grid);
    setAccessibleDescription(toQString(textOf(entry)));
    const bool carriedOut = entry.results.front().has(Tag::March);
    if (isProgrammedMove(entry) && !carriedOut) {
        listOrders(entry);
        return;
    }
    const bool sameTest = entry.together && std::ranges::all_of(entry.results, [](const TestResult& each) {
                              return each.odds.size() <= 2;
                          });
    if (tray) {
        QWidget* dice = makeDiceTray(entry.results.front());
        grid->addWidget(dice, 0, 0, 1, 2);
        dice->show();
    }
    for (int row = tray ? 1 : 0; row < std::min<std::ptrdiff_t>(mostListed, std::ssize(entry.results)); ++row) {
        const TestResult& result = entry.results[row];
        // A volley or a melee has told already what it cost.
        if (carriedOut && (row == 0 || (!result.via.empty() && result.tone != Tone::Bad))) {
            continue;
        }
        auto* die = new DieFace(24);
        auto* line = new FlowLayout(10, 0);
        line->addWidget(new Label(toQString(result.text), Role::Bold));
        line->addWidget(new Label(toQString(detailOf(result)), Role::Small));
        if (!sameTest && !result.instruction.empty()) {
            line->addWidget(new Label(toQString(result.instruction)));
        }
        QWidget* words = wrapLayout(line);
        grid->addWidget(die, row, 0, Qt::AlignTop);
        grid->addWidget(words, row, 1);
        die->display(result);
        words->show();
    }
    if (entry.results.size() > mostListed) {
        grid->addWidget(new Label(tr("The history has the rest."), Role::Small), mostListed, 1);
    }
    if (entry.headline.kind == EntryKind::Test) {
        grid->addWidget(makeButton(tr("Back to the factors"), Button::Shape::Link, [this] { putAway(); }),
                        mostListed + 1, 0, 1, 2, Qt::AlignLeft);
    }
    grid->setRowStretch(mostListed + 2, 1);
    covered_->hide();
    show();
}

void GroupResults::listOrders(const Entry& entry) {
    std::map<CombatantId, const TestResult*> tests;
    auto* list = new QGridLayout;
    list->setContentsMargins(0, 0, 0, 0);
    list->setHorizontalSpacing(8);
    list->setVerticalSpacing(5);
    list->setColumnStretch(2, 1);
    for (const TestResult& result : entry.results) {
        const int row = list->rowCount();
        if (result.has(Tag::March)) {
            continue;
        }
        if (result.who && !result.has(Tag::Order)) {
            tests[*result.who] = &result;
        } else if (row < mostListed && result.who) {
            const TestResult* test = tests.contains(*result.who) ? tests.at(*result.who) : nullptr;
            const bool told = test == nullptr || result.has(Tag::Defers);
            auto* words =
                makeColumn(0, {new Label(toQString(join({told ? "" : test->text + ".", result.instruction}, " ")))});
            list->addWidget(new Label(toQString(shortened(result.name, 28)), Role::Bold), row, 0, Qt::AlignTop);
            list->addWidget(wrapLayout(words), row, 2);
            if (test != nullptr) {
                auto* die = new DieFace(24);
                list->addWidget(die, row, 1, Qt::AlignTop);
                words->addWidget(new Label(toQString(detailOf(*test)), Role::Small));
                die->display(*test);
            }
        } else if (row < mostListed && !result.has(Tag::Plan) && result.test != entry.requests.front().test) {
            list->addWidget(new Label(toQString(join({result.text + ".", result.instruction}, " "))), row, 0, 1, 3);
        }
    }
    const auto plan = std::ranges::find_if(entry.results, [](const TestResult& each) { return each.has(Tag::Plan); });
    auto* column = makeColumn(4);
    if (plan != entry.results.end()) {
        std::vector<std::string> sums;
        std::ranges::transform(plan->breakdowns, std::back_inserter(sums),
                               [](const RollBreakdown& each) { return each.table + ", " + rollInWords(each); });
        column->addWidget(new Label(toQString(plan->text), Role::Title));
        column->addWidget(new Label(toQString(plan->instruction)));
        if (!sums.empty()) {
            column->addWidget(new Label(
                toQString(
                    join({join(sums, " · "), plan->breakdowns.size() > 1 ? sumInWords(plan->factors) : ""}, " · ")),
                Role::Small));
        }
        column->addWidget(makeRule());
    }
    column->addWidget(wrapLayout(list));
    QWidget* all = wrapLayout(column);
    auto* grid = qobject_cast<QGridLayout*>(layout());
    grid->addWidget(all, 0, 0, 1, 2);
    grid->addWidget(makeButton(tr("Back to the factors"), Button::Shape::Link, [this] { putAway(); }), 1, 0, 1, 2,
                    Qt::AlignLeft);
    grid->setRowStretch(mostListed + 2, 1);
    all->show();
    covered_->hide();
    show();
}

void GroupResults::putAway() {
    hide();
    covered_->show();
}

} // namespace standfast::ui
