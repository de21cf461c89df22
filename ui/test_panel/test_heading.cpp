#include "ui/test_panel/test_heading.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "narration/roster_summary.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/widget_factory.h"

#include <algorithm>

namespace standfast::ui {
namespace {

/// "Bottle 3, a braver civilian" where the rules have words for a rating; otherwise the roster's own line.
std::string describe(const Situation& situation, const TestPreview& testPreview) {
    const std::string notes = shortened(replaced(testPreview.taker.combatant()->notes, "\n", " "), 120);
    for (const Variable& field : testPreview.rules->fields) {
        const int level = asNumber(valueOf(testPreview.taker.combatant()->fields, field.id));
        if (level >= field.min && level - field.min < std::ssize(field.levels)) {
            return join({field.label + " " + number(level) + ", " + field.levels[level - field.min], notes}, " · ");
        }
    }
    const bool known = testPreview.onRoster && situation.rulesInUse(testPreview.rules->id);
    return known ? join({rosterSummaryOf(situation, *testPreview.taker.combatant()).line, notes}, " · ")
                 : testPreview.rules->summary;
}

} // namespace

TestHeading::TestHeading(PendingTest& pending, const Actions& actions, QWidget* steps)
    : pending_(&pending), actions_(&actions), name_(new Label({}, Role::Title)), about_(new Label({}, Role::Muted)),
      group_(new Button(actions["group.all"], Button::Shape::Link, tr("Group"), true)),
      add_(new Button(actions["roster.add"], Button::Shape::Primary, tr("Add a character or unit"), true)),
      amending_(new Label({}, Role::Warning)), testName_(new Label({}, Role::Bold)),
      testReason_(new Label({}, Role::Small)), members_(new FlowLayout(5, 5)), warnings_(new Label({}, Role::Warning)) {
    amending_->setObjectName("amending");
    auto* names = new FlowLayout(12, 0);
    names->addWidget(name_);
    names->addWidget(about_);
    auto* title = makeRow(4, {wrapLayout(names), group_});
    title->setStretch(0, 1);

    auto* words = new FlowLayout(10, 0);
    words->addWidget(testName_);
    words->addWidget(testReason_);
    auto* content = makeRow(8, {wrapLayout(words), makeKeyCap(keyOf(actions["test.choose"])), makeChevron()});
    content->setStretch(0, 1);
    content->setContentsMargins(12, 7, 10, 7);
    test_ = new Tile(content, Tile::Ground::Field);
    test_->setAccessibleName(tr("Choose the test"));
    connect(test_, &Tile::clicked, actions["test.choose"], &QAction::trigger);

    setLayout(makeColumn(6, {wrapLayout(title), amending_, add_, wrapLayout(members_), steps, test_}));
    connect(pending_, &PendingTest::changed, this, &TestHeading::refresh);
}

void TestHeading::refresh() {
    const TestPreview* testPreview = pending_->testPreview();
    showWho(testPreview);
    showMembers();
    const Amendable* amended = pending_->amended();
    if (amended == nullptr) {
        amending_->showText({});
    } else if (std::ranges::all_of(amended->entry.requests,
                                   [](const TestRequest& each) { return each.forced.empty(); })) {
        amending_->showText(
            tr("Amending turn %1: %2. Change the factors, or type the right dice, and press Enter. Esc leaves it as it "
               "was.")
                .arg(QString::number(amended->entry.headline.turn),
                     toQString(
                         shortened(join({amended->entry.headline.text, amended->entry.headline.detail}, " · "), 110))));
    } else {
        amending_->showText(
            tr("Amending an overruled test: new factors let the dice decide again. Esc leaves it as it was."));
    }
    add_->setVisible(pending_->isRosterTest() &&
                     (pending_->document().state().roster.empty() || pending_->emptySide() != nullptr));
    group_->setVisible(pending_->isRosterTest() && pending_->members().size() == 1 && testPreview != nullptr &&
                       testPreview->test->group);
    test_->setVisible(testPreview != nullptr &&
                      (testPreview->rules->withRole(Table::Role::Test).size() > 1 || testPreview->rules->addOn ||
                       testPreview->test->role == Table::Role::Step));
    std::vector<std::string> warnings;
    for (const TestPreview& each : pending_->preview().tests) {
        std::ranges::copy_if(each.warnings, std::back_inserter(warnings),
                             [&](const std::string& text) { return !contains(warnings, text); });
    }
    warnings_->showText(toQString(join(warnings, " ")));
    if (testPreview != nullptr) {
        showTest(*testPreview);
    }
}

void TestHeading::showWho(const TestPreview* testPreview) {
    if (pending_->isFreeRoll()) {
        name_->showText(tr("Free roll"));
        about_->showText(tr("Any dice, for firing or melee. Esc goes back."));
    } else if (const TableInPlay* kept = pending_->table()) {
        name_->showText(toQString(kept->table->name));
        about_->showText(
            kept->table->isDeck()
                ? tr("%1 of %2 cards left. Esc goes back.").arg(kept->cardsLeft()).arg(kept->table->lines.back().to)
                : tr("Roll %1. Esc goes back.").arg(toQString(kept->table->dice)));
    } else if (testPreview != nullptr && testPreview->test->level != Level::Combatant) {
        name_->showText(toQString(testPreview->taker.name()));
        about_->showText(toQString(join(tracksInWords(pending_->amended() != nullptr ? pending_->amended()->before
                                                                                     : pending_->document().situation(),
                                                      testPreview->taker.subject().body()),
                                        " · ")));
    } else if (const Side* side = pending_->emptySide()) {
        name_->showText(toQString(side->name));
        about_->showText(tr("This side has no one yet."));
    } else if (testPreview == nullptr) {
        const bool empty = pending_->document().state().roster.empty();
        name_->showText(empty ? tr("The roster is empty") : tr("Who is testing?"));
        about_->showText(empty ? tr("Add those who will take tests, or paste a list with Ctrl+V.")
                               : tr("Choose someone on the roster."));
    } else if (pending_->sharing()) {
        name_->showText(tr("%1 testing together").arg(pending_->preview().tests.size()));
        about_->showText(tr("What you tick goes to all. Pick one to adjust alone."));
    } else {
        name_->showText(toQString(testPreview->onRoster ? testPreview->taker.name() : testPreview->rules->name));
        about_->showText(toQString(describe(pending_->document().situation(), *testPreview)));
    }
}

void TestHeading::showTest(const TestPreview& testPreview) {
    const Table& test = *testPreview.test;
    const bool mixed =
        pending_->sharing() &&
        std::ranges::any_of(pending_->preview().tests, [&](const TestPreview& each) { return each.test != &test; });
    testName_->showText(mixed ? tr("Each takes its own test")
                              : toQString(test.numbered ? test.title + " · " + test.name : test.name));
    test_->setToolTip(asTip(toQString(test.help)));
    test_->setEnabled(pending_->amended() == nullptr && !pending_->isAside());
    const SuggestedTest suggested = pending_->suggested();
    const QString because = toQString(pending_->suggestedBecause());
    const QString ruling = suggested.because == nullptr ? QString() : toQString(suggested.because->ruling);
    QString reason;
    if (pending_->sharing() || (suggested.test == nullptr && because.isEmpty()) ||
        (testPreview.rules->addOn && suggested.test != &test && (!suggested.owed || pending_->amended() != nullptr))) {
        reason = QString();
    } else if (suggested.test == nullptr) {
        reason = tr("no test is needed: %1").arg(because);
    } else if (suggested.test == &test) {
        const bool says = !because.isEmpty() && !toQString(test.name).contains(because, Qt::CaseInsensitive);
        reason = (suggested.owed ? tr("owed") : tr("suggested")) + (says ? ": " + because : QString());
    } else if (pending_->amended() != nullptr) {
        amending_->showText(tr("These factors suggest %1. To take that one, amend this first. Then choose Correct "
                               "again, and Another test.")
                                .arg(toQString(suggested.test->title)));
    } else {
        reason = (suggested.owed ? tr("your choice; it owes %1") : tr("your choice; %1 is suggested"))
                     .arg(toQString(suggested.test->title));
    }
    testReason_->showText(reason);
    testReason_->setToolTip(ruling.isEmpty() ? QString() : asTip(tr("Our ruling: %1").arg(ruling)));
}

void TestHeading::showMembers() {
    constexpr std::size_t mostShown = 60;
    const GroupPreview& preview = pending_->preview();
    clearLayout(members_);
    members_->parentWidget()->setVisible(preview.tests.size() > 1);
    if (preview.tests.size() < 2) {
        return;
    }
    const auto addChip = [&](const QString& caption, std::optional<CombatantId> member) {
        auto* chip = new Button(caption, Button::Shape::Chip);
        chip->setCheckable(true);
        showChecked(chip, pending_->adjusting() == member);
        connect(chip, &Button::clicked, pending_, [pending = pending_, member] { pending->adjust(member); });
        members_->addWidget(chip);
    };
    addChip(tr("All"), std::nullopt);
    for (std::size_t index = 0; index < std::min(preview.tests.size(), mostShown); ++index) {
        const Combatant& member = *preview.tests[index].taker.combatant();
        addChip(toQString(join({member.name, preview.group ? percent(preview.group->each[index]) : ""}, " ")),
                member.id);
    }
    if (pending_->isRosterTest()) {
        members_->addWidget(new Button((*actions_)["group.toggle"], Button::Shape::Link, tr("Add or leave out"), true));
    }
    for (int index = 0; index < members_->count(); ++index) {
        members_->itemAt(index)->widget()->show();
    }
}

} // namespace standfast::ui
