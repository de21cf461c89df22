#include "ui/turn_sheet/turn_sheet_view.h"

#include "base/max_number.h"
#include "campaign/queries/participation.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/role.h"
#include "ui/theme/theme.h"
#include "ui/turn_sheet/turn_sheet_delegate.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/picker.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <algorithm>
#include <numeric>

namespace standfast::ui {

namespace {

using Which = TurnColumn::Kind;

/// Its width at the least, in pixels for text at 100%. Spare room is shared in the same proportions.
int widthOf(const TurnSheet& sheet, const TurnColumn& column) {
    static const std::map<Which, int> fixed{{Which::Name, 224},    {Which::Chit, 40},   {Which::Test, 126},
                                            {Which::Die, 58},      {Which::Action, 90}, {Which::Hidden, 56},
                                            {Which::Presence, 74}, {Which::Arrival, 58}};
    if (fixed.contains(column.kind)) {
        return fixed.at(column.kind);
    }
    const RuleSet& rules = sheet.situation().rules(column.ids.begin()->first);
    const std::string& id = column.ids.begin()->second;
    if (column.kind == Which::Step) {
        return id == rules.hosting.losses.step ? 70 : 98;
    }
    const Kind kind = rules.variable(id).kind;
    return kind == Kind::Link ? 108 : 86;
}

} // namespace

TurnSheetView::TurnSheetView(PendingTest& pending, Picker& picker)
    : pending_(&pending), picker_(&picker), editor_(pending, picker), model_(new TurnSheetModel(this)) {
    setAccessibleName(tr("The turn sheet"));
    setObjectName("turn sheet");
    setRole(this, Role::Grid);
    QTableView::setModel(model_);
    setItemDelegate(new TurnSheetDelegate(*model_, this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setTabKeyNavigation(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumSize(60, 60);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);

    Document& document = pending.document();
    connect(&document, &Document::changed, this, &TurnSheetView::refresh);
    connect(&document, &Document::aboutToPerform, this, [this] { leaveCell(); });
    connect(pending_, &PendingTest::begun, this, &TurnSheetView::followHand);
    connect(pending_, &PendingTest::changed, this, [this] { setTyped(typed_); });
}

std::optional<CombatantId> TurnSheetView::who() const {
    return currentIndex().isValid() ? model_->rowAt(currentIndex()).who : std::nullopt;
}

QModelIndex TurnSheetView::placeOf(CombatantId combatant, int column) const {
    const auto& rows = model_->sheet().rows();
    return model_->index(
        static_cast<int>(std::ranges::find(rows, std::optional(combatant), &TurnRow::who) - rows.begin()), column);
}

int TurnSheetView::columnOf(TurnColumn::Kind kind) const {
    const auto& columns = model_->sheet().columns();
    return static_cast<int>(std::ranges::find(columns, kind, &TurnColumn::kind) - columns.begin());
}

QModelIndex TurnSheetView::firstOpen(int row, int column, bool empty) const {
    for (QModelIndex at = model_->index(row, column); at.isValid(); at = at.siblingAtRow(at.row() + 1)) {
        if (const auto each = model_->rowAt(at).who) {
            const TurnCell cell = model_->sheet().cellAt(*each, model_->columnAt(at));
            // A die that was meant for the next unit must not spring an ambush.
            const bool liesLow = model_->columnAt(at).kind == Which::Die && cell.faint &&
                                 model_->sheet().situation().find(*each)->hidden;
            if (cell.applies && !liesLow && (!empty || cell.actions.empty())) {
                return at;
            }
        }
    }
    return {};
}

QString TurnSheetView::hint() const {
    return who() ? toQString(model_->inputAt(currentIndex()).hint()) : QString();
}

void TurnSheetView::refresh() {
    if (!isVisible()) {
        return;
    }
    const auto was = who();
    const bool deployed = model_->sheet().isDeployment();
    const auto moment = [](const standfast::State& now) { return std::pair(now.battle.number, now.turn.number); };
    const auto then = moment(model_->sheet().situation().state());
    const int column = currentIndex().column();
    Document& document = pending_->document();
    model_->present(document.orReport(document.history().turnSheet()));
    fit();
    if (was && deployed == model_->sheet().isDeployment() && then == moment(document.state()) &&
        placeOf(*was, column).isValid()) {
        setCurrentIndex(placeOf(*was, column));
    } else {
        // Once the test in hand has caught up with this change.
        setCurrentIndex(firstOpen(0, std::min(1, model_->columnCount() - 1), false));
        QMetaObject::invokeMethod(this, [this] { moveTo(currentIndex()); }, Qt::QueuedConnection);
    }
    Q_EMIT cursorMoved();
}

void TurnSheetView::fit() {
    const TurnSheet& sheet = model_->sheet();
    std::vector<int> widths;
    std::ranges::transform(sheet.columns(), std::back_inserter(widths),
                           [&](const TurnColumn& each) { return scaled(widthOf(sheet, each)); });
    const int least = std::accumulate(widths.begin(), widths.end(), 1);
    const int room = std::clamp(viewport()->width(), least * 5 / 6, least * 2);
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, widths[column] * room / least);
    }
    verticalHeader()->setDefaultSectionSize(
        std::clamp(viewport()->height() / std::max(1, model_->rowCount()), scaled(24), scaled(36)));
    clearSpans();
    for (int row = 0; row < model_->rowCount() && model_->columnCount() > 1; ++row) {
        if (!sheet.rows()[row].who) {
            setSpan(row, 0, 1, model_->columnCount());
        }
    }
}

void TurnSheetView::followHand() {
    if (moving_ || !isVisible() || pending_->members().size() != 1) {
        return;
    }
    // N, or a card, has chosen who is to test.
    const int column = model_->sheet().isDeployment() ? currentIndex().column() : columnOf(Which::Die);
    if (const QModelIndex at = placeOf(pending_->members().front(), column); at.isValid()) {
        setTyped({});
        setCurrentIndex(at);
        viewport()->update();
        Q_EMIT cursorMoved();
    }
}

void TurnSheetView::moveTo(const QModelIndex& at) {
    // While it is hidden, its rows are not kept up to date.
    if (!isVisible() || !at.isValid() || !model_->rowAt(at).who ||
        (at.row() != currentIndex().row() && isAwaitingDie())) {
        return;
    }
    const CombatantId next = model_->rowAt(at).who.value_or(CombatantId{});
    setCurrentIndex(at);
    const Situation& situation = pending_->document().situation();
    if (const auto members = situation.find(next) != nullptr && takesPart(situation, *situation.find(next))
                                 ? std::vector{next}
                                 : std::vector<CombatantId>();
        pending_->members() != members) {
        const QScopedValueRollback guard(moving_, true);
        pending_->select(members);
    }
    setTyped(typed_);
    viewport()->update();
    Q_EMIT cursorMoved();
}

void TurnSheetView::moveBy(int rows, int columns) {
    const int column = std::clamp(currentIndex().column() + columns, 0, model_->columnCount() - 1);
    QModelIndex at = model_->index(std::clamp(currentIndex().row() + rows, 0, model_->rowCount() - 1), column);
    for (const int step : {rows < 0 ? -1 : 1, rows < 0 ? 1 : -1}) {
        while (!model_->rowAt(at).who && at.siblingAtRow(at.row() + step).isValid()) {
            at = at.siblingAtRow(at.row() + step);
        }
    }
    moveTo(at);
}

void TurnSheetView::moveOn() {
    const int die = columnOf(Which::Die);
    if (pending_->wanted()) {
        // A step that needs dice takes them in the column of dice.
        moveTo(model_->columnAt(currentIndex()).kind == Which::Action ? currentIndex()
                                                                      : currentIndex().siblingAtColumn(die));
        return;
    }
    QModelIndex next = firstOpen(currentIndex().row() + 1, currentIndex().column(), false);
    for (int column = currentIndex().column() + 1; !next.isValid() && column < model_->columnCount(); ++column) {
        next = column == die || column + 1 != die ? firstOpen(0, column, false) : QModelIndex();
    }
    moveTo(next);
}

void TurnSheetView::setTyped(const QString& typed) {
    typed_ = typed;
    QString shown;
    for (const TypedFace& face : pending_->wanted() ? pending_->faces() : TypedFaces()) {
        shown += QString::number(face.value) + ",";
    }
    model_->showTyping(currentIndex(), shown + typed);
}

void TurnSheetView::holdRow() {
    const Situation& situation = pending_->document().situation();
    if (const Combatant* row = situation.find(who().value_or(CombatantId{}));
        row != nullptr && takesPart(situation, *row) && pending_->members() != std::vector{row->id}) {
        const QScopedValueRollback guard(moving_, true);
        pending_->select({row->id});
    }
}

bool TurnSheetView::enter(const QString& typed) {
    holdRow();
    const auto edits = attempt([&]() -> CellEdit {
        const Which kind = model_->columnAt(currentIndex()).kind;
        if (pending_->wanted() && (kind == Which::Die || kind == Which::Test || kind == Which::Action)) {
            return TestToRoll{.faces = readFaces(typed.toStdString())};
        }
        return model_->inputAt(currentIndex()).type(typed.toStdString());
    });
    const QScopedValueRollback guard(moving_, true);
    return pending_->document().check(edits) && editor_.make(*edits);
}

bool TurnSheetView::leaveCell() {
    const QString typed = typed_;
    if (typed.isEmpty() || !who()) {
        return true;
    }
    setTyped({});
    return enter(typed);
}

void TurnSheetView::doUsual() {
    holdRow();
    const CellInput input = model_->inputAt(currentIndex());
    const bool stays = input.cycles();
    const auto edits = pending_->wanted() ? std::optional<CellEdit>(TestToRoll()) : input.usual();
    const QScopedValueRollback guard(moving_, true);
    if (!edits) {
        ask();
    } else if (editor_.make(*edits) && !stays && hasFocus()) {
        moveOn();
    }
}

void TurnSheetView::ask() {
    holdRow();
    const CellInput input = model_->inputAt(currentIndex());
    if (currentIndex().column() == 0) {
        Q_EMIT editAsked(who().value_or(CombatantId{}));
    } else if (input.cell().applies) {
        editor_.ask(
            model_->sheet(), input, model_->columnAt(currentIndex()),
            [this](const QString& typed) { return enter(typed); }, [this] { Q_EMIT factorsAsked(); });
        // Whoever clicks a cell and then types a number means it for the cell.
        picker_->divert([this](const QKeyEvent& key) { return isTyping(key); },
                        [this](const QKeyEvent& key) { type(key); });
    }
}

bool TurnSheetView::moveByKey(const QKeyEvent& key) {
    constexpr int page = 10;
    static const std::map<int, std::pair<int, int>> steps{
        {Qt::Key_Up, {-1, 0}},        {Qt::Key_Down, {1, 0}},        {Qt::Key_Left, {0, -1}},
        {Qt::Key_Backtab, {0, -1}},   {Qt::Key_Right, {0, 1}},       {Qt::Key_Tab, {0, 1}},
        {Qt::Key_PageUp, {-page, 0}}, {Qt::Key_PageDown, {page, 0}}, {Qt::Key_Home, {-maxNumber, 0}},
        {Qt::Key_End, {maxNumber, 0}}};
    const auto step = steps.find(key.key());
    if (step == steps.end() && !isEnter(key)) {
        return false;
    }
    const bool typing = !typed_.isEmpty();
    if (!leaveCell() || !hasFocus()) { // It was refused, or has led to a question.
        return true;
    }
    if (step == steps.end() || (typing && pending_->wanted())) {
        moveOn();
    } else {
        moveBy(step->second.first, step->second.second);
    }
    return true;
}

bool TurnSheetView::jumpToColumn(const QString& key) {
    const auto& columns = model_->sheet().columns();
    const int column =
        key == "T"
            ? columnOf(Which::Die)
            : static_cast<int>(std::ranges::find(columns, key.toStdString(), &TurnColumn::key) - columns.begin());
    if (column >= model_->columnCount()) {
        return false;
    }
    // As off the sheet, the letter is for whoever is chosen. Only the second time does it leave that row.
    const bool again = column == currentIndex().column();
    moveTo(currentIndex().siblingAtColumn(column));
    const CellInput input = model_->inputAt(currentIndex());
    if (input.step() != nullptr && !input.step()->records.empty()) {
        const auto edit = input.usual();
        edit ? void(editor_.make(*edit)) : ask();
    } else if (again) {
        moveTo(firstOpen(0, column, true));
    }
    return true;
}

bool TurnSheetView::isAwaitingDie() const {
    if (const auto& wanted = pending_->wanted()) {
        pending_->document().tell(
            tr("%1 needs a further die first. Type it, press Space to have it rolled, or Esc to drop the test.")
                .arg(toQString(wanted->name)),
            Tone::Caution);
    }
    return pending_->wanted().has_value();
}

bool TurnSheetView::isTyping(const QKeyEvent& key) const {
    const QString plain = plainKeyOf(key);
    const Which kind = model_->columnAt(currentIndex()).kind;
    const QString signs = typed_.isEmpty() ? QString(kind == Which::Step ? "+" : "=") : QString("+-,.=");
    return plain.size() == 1 && (plain[0].isDigit() || signs.contains(plain));
}

bool TurnSheetView::type(const QKeyEvent& key) {
    constexpr qsizetype longest = 200;
    if (isTyping(key)) {
        setTyped((typed_ + plainKeyOf(key)).left(longest));
    } else if (!typed_.isEmpty() &&
               (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Escape || key.key() == Qt::Key_Delete)) {
        setTyped(key.key() == Qt::Key_Backspace ? typed_.chopped(1) : QString());
    } else {
        return false;
    }
    return true;
}

void TurnSheetView::keyPressEvent(QKeyEvent* event) {
    const QString plain = plainKeyOf(*event);
    if (!who() || event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else if (type(*event) || moveByKey(*event)) {
        event->accept();
    } else if (plain == "Space" && !typed_.isEmpty()) {
        if (leaveCell() && hasFocus()) {
            moveOn();
        }
    } else if (plain == "*" && isAwaitingDie()) {
        event->accept();
    } else if (plain == "Space") {
        doUsual();
    } else if (event->key() == Qt::Key_F2 && leaveCell()) {
        ask();
    } else if (event->key() == Qt::Key_Delete) {
        const auto edits = attempt([&] { return model_->inputAt(currentIndex()).clear(); });
        std::ignore = pending_->document().check(edits) && editor_.make(*edits);
    } else if (plain.isEmpty() || (leaveCell() && !jumpToColumn(plain))) {
        event->ignore(); // The page has the other keys, as it does off the sheet.
    }
}

bool TurnSheetView::event(QEvent* event) {
    // Off the sheet, these two edit a combatant and remove it.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && (key->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier &&
        (key->key() == Qt::Key_Delete || key->key() == Qt::Key_F2)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void TurnSheetView::mousePressEvent(QMouseEvent* event) {
    const QPersistentModelIndex at = indexAt(event->pos());
    if (!at.isValid() || event->button() != Qt::LeftButton || !leaveCell() || !at.isValid()) {
        return;
    }
    if (!model_->rowAt(at).who) {
        editor_.askForPlayer(model_->rowAt(at).under);
        return;
    }
    moveTo(at);
    if (at.column() > 0 && at == currentIndex()) {
        ask();
    }
}

void TurnSheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (indexAt(event->pos()) == currentIndex() && currentIndex().column() == 0 && who()) {
        ask();
    }
}

void TurnSheetView::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason && isVisible()) {
        leaveCell();
    }
    QTableView::focusOutEvent(event);
}

void TurnSheetView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    refresh();
    // The umpire may have chosen someone else while it was closed.
    if (const auto& chosen = pending_->members(); chosen.size() == 1) {
        moveTo(placeOf(chosen.front(), currentIndex().column()));
    }
}

void TurnSheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fit();
}

} // namespace standfast::ui
