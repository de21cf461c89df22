#include "ui/test_panel/roll_bar.h"

#include "dice/dice_expression.h"
#include "ui/in_hand/real_dice.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_pad.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <algorithm>
#include <set>

namespace standfast::ui {
namespace {

class FacesField : public QLineEdit {
public:
    [[nodiscard]] QSize sizeHint() const override {
        return {std::clamp(fontMetrics().horizontalAdvance(text()) + scaled(30), scaled(52), scaled(180)), scaled(36)};
    }
};

std::vector<int> distinctFacesOf(const Die& die) {
    std::set<int> faces;
    for (int index = 0; index < die.sides; ++index) {
        faces.insert(die.faceAt(index));
    }
    return {faces.begin(), faces.end()};
}

} // namespace

RollBar::RollBar(PendingTest& pending, const Actions& actions, Picker& picker)
    : pending_(&pending), picker_(&picker),
      roll_(new Button(actions["test.roll"], Button::Shape::Primary, tr("Roll"), true)),
      invitation_(new Label({}, Role::Small)), faces_(new FacesField), pad_(new NumberPad(tr("Faces to click"))),
      allFaces_(new Button(tr("Faces…"), Button::Shape::Link)), count_(new Button(QString(), Button::Shape::Link, "=")),
      keep_(new Button(actions["test.keep"], Button::Shape::Link, tr("Keep without rolling"))),
      cancel_(makeButton(tr("Cancel"), Button::Shape::Link, [&pending] { pending.backOut(); })),
      show_(new Button(actions["test.show"], Button::Shape::Link, tr("Show the table what secret rolls did"))),
      fault_(new Label({}, Role::Error)) {
    setRole(faces_, Role::Die);
    faces_->setAlignment(Qt::AlignCenter);
    faces_->setAccessibleName(tr("Faces of your own dice"));
    faces_->setToolTip(
        asTip(tr("Type the face and press Enter. Put a comma, a point or a plus between several. On a d10, 0 is 10.")));
    faces_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    faces_->installEventFilter(this);
    pad_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    invitation_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    fault_->setObjectName("dieFault");
    auto* row = makeRow(6, {roll_, invitation_, faces_, allFaces_, pad_,
                            new Button(actions["test.secret"], Button::Shape::Chip, tr("Secret"))});
    row->setStretchFactor(pad_, 1);
    row_ = wrapLayout(row);
    auto* links = new FlowLayout(4, 0);
    for (QWidget* link : {count_, keep_, cancel_, show_}) {
        links->addWidget(link);
    }
    auto* column = makeColumn(2, {fault_});
    column->addLayout(links);
    column->addWidget(row_);
    setLayout(column);

    connect(faces_, &QLineEdit::textChanged, faces_, &QWidget::updateGeometry);
    connect(count_, &Button::clicked, this, &RollBar::askForCountOrCard);
    connect(pad_, &NumberPad::chosen, this, &RollBar::takeFace);
    connect(allFaces_, &Button::clicked, this, [this, &picker] {
        const Die die = nextDie().value_or(Die());
        const std::vector<int> faces = distinctFacesOf(die);
        picker.askNumber(
            {tr("The face of your own %1").arg(toQString(die.name())), faces.front(), faces.back(), [this](int face) {
                 takeFace(face);
                 return QString();
             }});
    });
    connect(pending_, &PendingTest::changed, this, &RollBar::refresh);
    connect(pending_, &PendingTest::begun, faces_, &QLineEdit::clear);
}

bool RollBar::isAmending() const {
    return pending_->amended() != nullptr && !pending_->wanted();
}

bool RollBar::isDrawing() const {
    return pending_->table() != nullptr && pending_->table()->table->isDeck();
}

std::optional<std::pair<int, std::string>> RollBar::countable() const {
    std::pair<int, std::string> next;
    if (const auto& wanted = pending_->wanted()) {
        next = {wanted->count, wanted->need};
    } else if (const auto& tests = pending_->preview().tests; !tests.empty() && tests.front().forecast) {
        next = {static_cast<int>(tests.front().forecast->dice.size()), tests.front().forecast->need};
    }
    return next.second.empty() ? std::nullopt : std::optional(next);
}

bool RollBar::askForCountOrCard() {
    if (isDrawing()) {
        const TableInPlay& deck = *pending_->table();
        std::vector<std::string> cards;
        for (const int card : deck.cardsToDraw()) {
            cards.push_back(deck.table->lineFor(card)->text);
        }
        picker_->choose(tr("Which card did you draw?"),
                        cardPicks(cards, [this](int face) { pending_->document().check(pending_->roll({face})); }),
                        Picker::Keys::Filter);
        return true;
    }
    const auto next = countable();
    if (next) {
        picker_->askNumber({tr("How many of the %1 dice are %2?").arg(next->first).arg(toQString(next->second)), 0,
                            next->first, [this](int count) {
                                faces_->setText(QString("=%1").arg(count));
                                roll();
                                return QString();
                            }});
    }
    return next.has_value();
}

std::optional<Die> RollBar::nextDie() const {
    if (const auto& wanted = pending_->wanted()) {
        return wanted->die;
    }
    if (const TableInPlay* kept = pending_->table(); pending_->isFreeRoll() || (kept != nullptr && !isDrawing())) {
        const auto expression = attempt(
            [&] { return parseDiceExpression(kept != nullptr ? kept->table->dice : pending_->freeRoll().dice); });
        return expression ? expression->terms.front().pool.die : Die();
    }
    for (const TestPreview& each : pending_->preview().tests) {
        if (!each.forecast || !each.forecast->dice.empty()) {
            return each.forecast ? each.forecast->dice.front() : Die();
        }
    }
    return std::nullopt;
}

void RollBar::refresh() {
    sinceRoll_.invalidate();
    const bool wanted = pending_->wanted().has_value();
    const bool rolls = nextDie().has_value();

    setVisible(pending_->canRoll());

    QString caption = pending_->preview().tests.size() > 1 ? tr("Roll all") : tr("Roll");
    caption = rolls ? caption : tr("Log it");
    caption = isDrawing() ? tr("Draw") : caption;
    count_->setCaption(isDrawing() ? tr("Pick the card that you drew…") : tr("Give only how many succeed…"));
    count_->setVisible(isDrawing() || countable());
    caption = isAmending() ? tr("Amend") : caption;
    roll_->setCaption(wanted ? tr("Roll the rest") : caption);
    invitation_->setText(isAmending() ? tr("the right dice") : tr("or your own die"));
    faces_->setVisible(rolls);
    keep_->setVisible(pending_->hasFieldsToKeep());
    cancel_->setVisible(wanted || pending_->isAside() || isAmending());
    show_->setVisible(pending_->document().state().battle.hasSecrets);
    fault_->hide();
    showFaces();
}

void RollBar::showFaces() {
    const bool narrow = width() < scaled(470);
    roll_->setMinimumWidth(scaled(narrow ? 130 : 184)); // Room for its longest caption.
    row_->setFixedHeight(scaled(40));
    invitation_->setFixedWidth(scaled(54));
    const auto die = nextDie();
    invitation_->setVisible(die && !narrow);
    // Two rows of them, if one would be too tight; and a list, if two would be.
    std::vector<int> faces = die ? distinctFacesOf(*die) : std::vector<int>();
    const int room = (width() - roll_->minimumWidth() - scaled(narrow ? 140 : 200)) / scaled(20);
    const auto count = static_cast<int>(faces.size());
    allFaces_->setVisible(count > 2 * room && die);
    pad_->setNumbers(count > 2 * room ? std::vector<int>() : std::move(faces), count > room ? 2 : 1);
}

void RollBar::resizeEvent(QResizeEvent* event) {
    showFaces();
    QWidget::resizeEvent(event);
}

void RollBar::takeFace(int face) {
    const QString typed = faces_->text().trimmed();
    faces_->setText((typed.isEmpty() ? typed : typed + ",") + QString::number(face));
    if (!isAmending()) { // There, several may be put right at once.
        roll();
    }
}

void RollBar::roll(Intent intent) {
    const QString typed = faces_->isVisible() ? faces_->text() : QString();
    constexpr qint64 slipMs = 1200;
    if (intent == Intent::Once && typed.isEmpty() && sinceRoll_.isValid() && sinceRoll_.restart() < slipMs) {
        pending_->document().tell(tr("That was rolled a moment ago. To roll again at once, press Shift+Space."));
        return;
    }
    sinceRoll_.invalidate();
    const auto rolled = attempt([&] { orRefuse(pending_->roll(readFaces(typed.toStdString()))); });
    if (!rolled && rolled.error().fault != Fault::BadInput) {
        pending_->document().report(rolled.error());
    } else if (!rolled) {
        fault_->showText(toQString(rolled.error().message));
        faces_->selectAll();
    } else {
        faces_->clear();
        Q_EMIT finished();
        if (!pending_->wanted()) {
            sinceRoll_.start();
        }
    }
}

bool RollBar::beginTyping(const QString& digit) {
    if (faces_->isVisible()) {
        faces_->setFocus();
        faces_->setText(digit);
    }
    return faces_->isVisible();
}

bool RollBar::takeKey(QKeyEvent& key) {
    const bool enter = isEnter(key);
    if (enter || key.key() == Qt::Key_Space) {
        // Space after a comma is only a space, as in "7, 3".
        if (!key.isAutoRepeat() && (enter ? !faces_->text().isEmpty() : !faces_->text().endsWith(','))) {
            roll();
        }
        return true;
    }
    if (key.key() == Qt::Key_Escape && !faces_->text().isEmpty()) {
        faces_->clear();
        fault_->hide();
        Q_EMIT finished();
        return true;
    }
    const QString plain = plainKeyOf(key);
    if ((plain.size() == 1 && plain[0].isLetter()) || (plain == "-" && nextDie().value_or(Die()).faces.empty())) {
        key.ignore(); // It goes on up to the factors and steps.
        return true;
    }
    return false;
}

bool RollBar::eventFilter(QObject* watched, QEvent* event) {
    return watched == faces_ && event->type() == QEvent::KeyPress && takeKey(*dynamic_cast<QKeyEvent*>(event));
}

} // namespace standfast::ui
