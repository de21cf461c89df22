#include "ui/test_panel/outcome_card.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/entry_text.h"
#include "narration/result_text.h"
#include "ui/test_panel/die_face.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/widget_factory.h"

#include <QAccessibleEvent>
#include <QEvent>
#include <QGridLayout>
#include <QPaintEvent>
#include <QPainter>

#include <QScrollArea>
#include <algorithm>
#include <set>
#include <utility>

namespace standfast::ui {

OutcomeCard::OutcomeCard(PendingTest& pending)
    : pending_(&pending), die_(new DieFace(76)), kicker_(new Label({}, Role::Kicker)),
      headline_(new Label({}, Role::Bold)), instruction_(new Label({}, Role::Compact)),
      detail_(new Label({}, Role::Small)) {
    headline_->setObjectName("outcome");
    kicker_->setObjectName("whose");
    setAccessibleName(tr("Outcome"));
    Button* correct = makeButton(tr("Correct"), Button::Shape::Link, [this] {
        if (last_) {
            Q_EMIT correctionAsked(CorrectionKind::Any, last_->headline.id);
        }
    });
    losses_ = makeButton(tr("As losses…"), Button::Shape::Link, [this] { offerAsLosses(); });
    links_ = wrapLayout(makeRow(0, {losses_, correct}));
    auto* top = makeRow(4, {kicker_, links_});
    top->setStretch(0, 1);
    auto* lines = makeColumn(0, {headline_, instruction_, detail_});
    lines->addStretch();
    QScrollArea* scroller = makeScroller(wrapLayout(lines));
    scroller->setMinimumSize(1, 1);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* words = makeColumn(0);
    words->addLayout(top);
    words->addWidget(scroller, 1);
    auto* row = makeRow(14, {die_});
    row->addLayout(words, 1);
    row->setContentsMargins(14, 3, 6, 3);
    setLayout(row);

    connect(&pending.document(), &Document::changed, this, &OutcomeCard::reload);
    connect(pending_, &PendingTest::changed, this, &OutcomeCard::refresh);
    last_ = pending.document().lastResult();
}

void OutcomeCard::setSize(Size size) {
    setFixedHeight(scaled(std::array{88, 122, 210}.at(static_cast<std::size_t>(size))));
    if (std::exchange(size_, size) != size) {
        current_ = false;
        refresh();
    }
}

int OutcomeCard::freeTotal() const {
    const bool free = last_ && last_->results.front().kind == ResultKind::FreeRoll;
    return free ? wholeNumber(last_->results.front().outcome).value_or(0) : 0;
}

bool OutcomeCard::offerAsLosses() {
    if (freeTotal() > 0) {
        Q_EMIT lossesAsked(freeTotal());
    }
    return freeTotal() > 0;
}

bool OutcomeCard::isOfAnother() const {
    const TestPreview* test = pending_->testPreview();
    const auto inHand = [&](const TestResult& result) {
        return result.via.empty() &&
               (result.who ? contains(pending_->members(), *result.who)
                           : pending_->members().empty() && (test == nullptr || test->rules->id == result.rules));
    };
    return last_ && !pending_->wanted() && std::ranges::none_of(last_->results, inHand);
}

void OutcomeCard::reload() {
    last_ = pending_->document().lastResult();
    current_ = false;
    refresh();
}

void OutcomeCard::refresh() {
    const auto& wanted = pending_->wanted();
    if (const bool was = std::exchange(past_, isOfAnother()); !wanted && last_ && current_ && was == past_) {
        return;
    }
    die_->setSize(past_ ? 48 : std::array{48, 76, 140}.at(static_cast<std::size_t>(size_)));
    current_ = !wanted && last_;
    if (wanted) {
        constexpr std::ptrdiff_t mostTold = 3;
        const std::vector<std::string> told(wanted->soFar.end() - std::min(mostTold, std::ssize(wanted->soFar)),
                                            wanted->soFar.end());
        const QString die = toQString(wanted->die.name());
        die_->display({{wanted->die.sides, "?"}}, Tone::Neutral);
        present(Tone::Neutral, toQString(join({wanted->name, wanted->title}, " · ")),
                wanted->count > 1 || !wanted->need.empty() ? tr("Roll %1%2").arg(wanted->count).arg(die)
                                                           : tr("Roll another %1").arg(die),
                wanted->count > 1 ? tr("Type their faces and press Enter, or press Space to have them rolled.")
                                  : tr("Type its face and press Enter, or press Space to have it rolled."),
                toQString(join({join(told, ". "), wanted->die.substitute()}, ". ")));
    } else if (last_) {
        isLedByFirst(*last_) ? showSingle(*last_) : showList(*last_);
    } else {
        const TestPreview* testPreview = pending_->testPreview();
        die_->hide();
        present(Tone::Neutral, {}, {}, tr("Tick what applies, then roll. The outcome shows here."),
                testPreview != nullptr ? toQString(testPreview->test->help) : QString());
    }
    setVisible(wanted || (size_ == Size::Small ? last_ && !past_ : last_ || pending_->canRoll()));
    links_->setVisible(current_);
    losses_->setVisible(freeTotal() > 0 && !pending_->document().state().roster.empty());
}

QString OutcomeCard::kickerOf(const Entry& entry, const QString& words) const {
    const State& state = pending_->document().state();
    const std::string& name = entry.results.front().name;
    QStringList parts{words};
    if (past_ && !isProgrammedMove(entry)) {
        parts = {name.empty() || !isLedByFirst(entry) ? tr("Earlier") : tr("Earlier, for %1").arg(toQString(name))};
    }
    if (entry.replaces != 0) {
        parts << (std::ranges::any_of(entry.requests,
                                      [](const TestRequest& request) { return !request.forced.empty(); })
                      ? tr("overruled")
                      : tr("corrected"));
    }
    if (entry.corrects != 0 && entry.corrects != entry.parent) {
        parts << tr("as things stood then");
    }
    if (entry.headline.standing == Standing::Outdated) {
        parts << tr("outdated");
    }
    if (entry.headline.secret) {
        parts << tr("secret");
    }
    if (entry.headline.turn != state.turn.number) {
        parts << tr("in turn %1").arg(entry.headline.turn);
    }
    return parts.join(" · ");
}

void OutcomeCard::showSingle(const Entry& entry) {
    const TestResult& result = entry.results.front();
    QStringList details;
    for (const RollBreakdown& breakdown : result.breakdowns) {
        details << toQString(join({rollInWords(breakdown), breakdown.band}, ", "));
    }
    if (const Chance* chance = result.chance(); chance != nullptr && (chance->share < 1 || result.estimated)) {
        const QString share = toQString(chanceInWords(result));
        details << (result.amounts.empty() && !showsBothDice(result)
                        ? tr("the chance was %1").arg(share)
                        : tr("“%1” had a chance of %2").arg(toQString(result.label), share));
    }
    if (!result.overruled.empty()) {
        details << (result.breakdowns.empty() ? tr("it was “%1”") : tr("the dice gave “%1”"))
                       .arg(toQString(result.overruled))
                << toQString(entry.reason);
    }
    details.removeAll(QString());
    std::vector<std::string> instructions{result.instruction};
    std::set<std::string> told{result.instruction};
    const bool inTray = !result.amounts.empty(); // Which lists what followed.
    for (auto other = entry.results.begin() + 1; !inTray && other != entry.results.end(); ++other) {
        const bool said = other->instruction.empty() || !told.insert(other->instruction).second;
        instructions.push_back(other->text + (said ? "." : ". " + other->instruction));
    }
    die_->display(result);
    const bool titled = result.title != result.label && entry.headline.kind == EntryKind::Test;
    present(result.tone, kickerOf(entry, toQString(join({result.label, titled ? result.title : ""}, " · "))),
            toQString(result.text), toQString(join(instructions, "\n")), details.join(" · "));
}

void OutcomeCard::showList(const Entry& entry) {
    die_->hide();
    if (entry.results.front().has(Tag::March)) {
        present(Tone::Neutral, kickerOf(entry, tr("Carried out")), toQString(entry.headline.text),
                tr("Move his figures on the table to match. F5 lists it all again."), {});
        return;
    }
    if (isProgrammedMove(entry)) {
        present(Tone::Neutral, kickerOf(entry, toQString(entry.headline.detail)), toQString(entry.headline.text),
                pending_->document().state().battle.isOver()
                    ? QString()
                    : tr("Carry out his orders on the table. F5 lists them again."),
                {});
        return;
    }
    std::vector<std::string> texts;
    texts.reserve(entry.results.size());
    for (const TestResult& result : entry.results) {
        texts.push_back(result.text);
    }
    present(entry.headline.tone, kickerOf(entry, toQString(entry.headline.text)), toQString(entry.headline.detail), {},
            toQString(shortened(join(texts, ". ") + ".", 600)));
}

void OutcomeCard::present(Tone tone, const QString& kicker, const QString& headline, const QString& instruction,
                          const QString& detail) {
    tone_ = past_ ? Tone::Neutral : tone;
    kicker_->setText(breakable(kicker.toUpper()));
    QPalette colours;
    colours.setColor(QPalette::WindowText, Colours::current().of(tone_));
    kicker_->setPalette(colours);
    const bool crowded = headline.size() > 30 || instruction.size() > 60 || instruction.contains('\n');
    const bool brief = past_ || size_ == Size::Small;
    const std::array roles{Role::Title, Role::Outcome, Role::Brand};
    const bool large = size_ == Size::Large;
    setRole(headline_, brief ? Role::Bold
                             : roles.at(static_cast<std::size_t>(!crowded || large) +
                                        static_cast<std::size_t>(large && headline.size() <= 44)));
    setRole(instruction_, brief || (instruction.size() > 60 && !large) ? Role::Compact : Role::Large);
    headline_->showText(headline);
    instruction_->showText(instruction);
    detail_->showText(detail);
    if (const QString spoken = headline + ". " + (instruction.isEmpty() ? detail : instruction);
        spoken != accessibleDescription()) {
        setAccessibleDescription(spoken);
        announce(this, spoken);
    }

    update();
}

void OutcomeCard::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = Colours::current();
    QPainter painter(this);
    const bool plain = tone_ == Tone::Neutral;
    paintBox(painter, rect(), 8, plain ? colours.field : colours.washOf(tone_),
             plain ? colours.line : colours.of(tone_));
}

void OutcomeCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &OutcomeCard::reload, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

} // namespace standfast::ui
