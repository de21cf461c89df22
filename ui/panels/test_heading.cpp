#include "panels/test_heading.h"

#include "base/lookup.h"
#include "base/text.h"
#include "document/qt_text.h"
#include "widgets/buttons.h"
#include "widgets/flow_layout.h"
#include "widgets/parts.h"

#include <algorithm>

namespace standfast::ui {
namespace {

/// "Bottle 3, a braver civilian" where the rules have words for a rating; otherwise the roster's own line.
std::string describe(const Situation& situation, const Prospect& prospect) {
    for (const Variable& field : prospect.rules->fields) {
        const int level = asNumber(valueOf(prospect.combatant->fields, field.id));
        if (level >= field.min && level - field.min < std::ssize(field.levels)) {
            return field.label + " " + number(level) + ", " + field.levels[level - field.min];
        }
    }
    const bool known = prospect.onRoster && situation.rulesInUse(prospect.rules->id);
    return known ? glanceAt(situation, *prospect.combatant).line : prospect.rules->summary;
}

} // namespace

TestHeading::TestHeading(TestSetup& setup, const Actions& actions)
    : setup_(&setup), actions_(&actions), name_(new Label({}, "title")), about_(new Label({}, "muted")),
      group_(new Button(actions["group.all"], Button::Shape::Link, tr("Group"), true)),
      add_(new Button(actions["roster.add"], Button::Shape::Primary, tr("Add a character or unit"), true)),
      amending_(new Label({}, "warning")), testName_(new Label({}, "bold")), testReason_(new Label({}, "small")),
      members_(new FlowLayout(5, 5)), warnings_(new Label({}, "warning")) {
    amending_->setObjectName("amending");
    auto* names = new FlowLayout(12, 0);
    names->addWidget(name_);
    names->addWidget(about_);
    auto* title = makeRow(4, {holding(names), group_});
    title->setStretch(0, 1);

    auto* words = new FlowLayout(10, 0);
    words->addWidget(testName_);
    words->addWidget(testReason_);
    auto* content = makeRow(8, {holding(words), makeKeyCap(keyOf(actions["test.choose"])), new Label("▾", "muted")});
    content->setStretch(0, 1);
    content->setContentsMargins(12, 7, 10, 7);
    test_ = new Tile(content, Tile::Ground::Field);
    test_->setAccessibleName(tr("Choose the test"));
    connect(test_, &Tile::clicked, actions["test.choose"], &QAction::trigger);

    setLayout(makeColumn(6, {holding(title), amending_, add_, holding(members_), test_, warnings_}));
    connect(setup_, &TestSetup::changed, this, &TestHeading::refresh);
}

void TestHeading::refresh() {
    const Prospect* prospect = setup_->prospect();
    const auto mode = setup_->mode();
    showWho(prospect);
    showMembers();
    amending_->say(mode == TestSetup::Mode::Amend
                       ? tr("Amending: change the factors and press Enter. The dice are kept. Esc leaves it as it was.")
                       : QString());
    add_->setVisible(mode == TestSetup::Mode::Roster && setup_->document().state().roster.empty());
    group_->setVisible(mode == TestSetup::Mode::Roster && setup_->members().size() == 1 && prospect != nullptr &&
                       prospect->test->group);
    test_->setVisible(prospect != nullptr && (prospect->rules->withRole(Table::Role::Test).size() > 1 ||
                                              prospect->test->role == Table::Role::Step));
    std::vector<std::string> warnings;
    for (const Prospect& each : setup_->preview().prospects) {
        std::ranges::copy_if(each.warnings, std::back_inserter(warnings),
                             [&](const std::string& text) { return !contains(warnings, text); });
    }
    warnings_->say(qs(join(warnings, " ")));
    if (prospect != nullptr) {
        showTest(*prospect);
    }
}

void TestHeading::showWho(const Prospect* prospect) {
    if (setup_->mode() == TestSetup::Mode::Free) {
        name_->say(tr("Free roll"));
        about_->say(tr("Any dice, for firing or melee. Esc goes back."));
    } else if (prospect == nullptr) {
        const bool empty = setup_->document().state().roster.empty();
        name_->say(empty ? tr("The roster is empty") : tr("Who is testing?"));
        about_->say(empty ? tr("Add those who will take tests, or paste a list with Ctrl+V.")
                          : tr("Choose someone on the roster."));
    } else if (setup_->sharing()) {
        name_->say(tr("%1 test together").arg(setup_->preview().prospects.size()));
        about_->say(tr("What you tick goes to all. Pick one to adjust alone."));
    } else {
        name_->say(qs(prospect->onRoster ? prospect->combatant->name : prospect->rules->name));
        about_->say(qs(describe(setup_->document().situation(), *prospect)));
    }
}

void TestHeading::showTest(const Prospect& prospect) {
    const Table& test = *prospect.test;
    const bool mixed = setup_->sharing() && std::ranges::any_of(setup_->preview().prospects, [&](const Prospect& each) {
                           return each.test != &test;
                       });
    testName_->say(mixed ? tr("Each takes its own test")
                         : qs(wholeNumber(test.id) ? test.title + " · " + test.name : test.name));
    test_->setToolTip(asTip(qs(test.help)));
    test_->setEnabled(setup_->mode() != TestSetup::Mode::Amend);
    const Advice advice = setup_->advice();
    QString reason;
    if (setup_->sharing() || (advice.test == nullptr && advice.reason.empty())) {
        reason = QString();
    } else if (advice.test == nullptr) {
        reason = tr("no test is needed: %1").arg(qs(advice.reason));
    } else if (advice.test == &test) {
        reason = (advice.owed ? tr("owed: %1") : tr("suggested: %1")).arg(qs(advice.reason));
    } else if (setup_->mode() == TestSetup::Mode::Amend) {
        amending_->say(
            tr("These factors suggest %1, but an amendment keeps its test. To take that one, press Esc and undo.")
                .arg(qs(advice.test->title)));
    } else {
        reason = (advice.owed ? tr("your choice; it owes %1") : tr("your choice; %1 is suggested"))
                     .arg(qs(advice.test->title));
    }
    testReason_->say(reason);
    testReason_->setToolTip(advice.ruling.empty() ? QString() : asTip(tr("Our ruling: %1").arg(qs(advice.ruling))));
}

void TestHeading::showMembers() {
    constexpr std::size_t mostShown = 60;
    const Preview& preview = setup_->preview();
    clearLayout(members_);
    members_->parentWidget()->setVisible(preview.prospects.size() > 1);
    if (preview.prospects.size() < 2) {
        return;
    }
    const auto addChip = [&](const QString& caption, std::optional<CombatantId> member) {
        auto* chip = new Button(caption, Button::Shape::Chip);
        chip->setCheckable(true);
        chip->setChecked(setup_->adjusting() == member);
        connect(chip, &Button::clicked, setup_, [setup = setup_, member] { setup->adjust(member); });
        members_->addWidget(chip);
    };
    addChip(tr("All"), std::nullopt);
    for (std::size_t index = 0; index < std::min(preview.prospects.size(), mostShown); ++index) {
        const Combatant& member = *preview.prospects[index].combatant;
        addChip(qs(join({member.name, preview.group ? percent(preview.group->each[index]) : ""}, " ")), member.id);
    }
    if (setup_->mode() == TestSetup::Mode::Roster) {
        members_->addWidget(new Button((*actions_)["group.toggle"], Button::Shape::Link, tr("Add or leave out"), true));
    }
    for (int index = 0; index < members_->count(); ++index) {
        members_->itemAt(index)->widget()->show();
    }
}

} // namespace standfast::ui
