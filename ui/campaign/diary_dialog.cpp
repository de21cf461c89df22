#include "ui/campaign/diary_dialog.h"

#include "base/text.h"
#include "map/calendar.h"
#include "ui/history/note_dialog.h"
#include "ui/pages/rich_page.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/line_list.h"
#include "ui/widgets/wide_dialog.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>

namespace standfast::ui {
namespace {

/// News of one day needs no date beyond that of its entry.
std::string withoutItsDate(const std::string& news, const std::string& date) {
    const std::size_t colon = news.find(": ");
    return colon != std::string::npos && (date + " ").starts_with(news.substr(0, colon) + " ") ? news.substr(colon + 2)
                                                                                               : news;
}

/// How a meeting's battle ended, and what came of it.
std::string resultOnMap(const Entry& entry) {
    std::vector<std::string> lines{join({entry.headline.text, entry.headline.detail}, ": ")};
    std::ranges::copy_if(entry.reminders, std::back_inserter(lines), [&](const std::string& each) {
        return entry.headline.detail.find(each) == std::string::npos;
    });
    return join(lines, "\n");
}

class DiaryDialog : public WideDialog {
    Q_DECLARE_TR_FUNCTIONS(DiaryDialog)

public:
    DiaryDialog(Document& document, QWidget* parent)
        : WideDialog(tr("Diary"), tr("Close"), parent), document_(&document) {
        Button* write =
            makeButton(tr("Write an entry"), Button::Shape::Primary, [this] { writeInDiary(*document_, this); });
        edit_ = makeButton(tr("Edit or remove"), Button::Shape::Chip,
                           [this] { editNote(*document_, entries_.at(chosen_).headline.id, this); });
        auto* column = makeColumn(6, {list_, flowOf({write, edit_})});
        column->setStretch(0, 1);
        auto* body = makeRow(10, {cardOf(column), page_});
        body->setStretch(0, 1);
        body->setStretch(1, 2);
        setBody(wrapLayout(body));
        connect(document_, &Document::changed, this, [this] { tryTo([this] { reload(); }); });
        tryTo([this] { reload(); });
        write->setFocus();
    }

private:
    void reload() {
        const History history = document_->history();
        const std::vector<EntryId> ids =
            orRefuse(history.find({.kinds = {EntryKind::Diary, EntryKind::Days, EntryKind::Setup}}));
        entries_.clear();
        std::string today;
        for (const EntryId id : ids) {
            Entry entry = orRefuse(history.entry(id));
            if (entry.headline.kind == EntryKind::Days) {
                today = entry.date;
                entry.note = withoutItsDate(entry.note, today);
            } else if (entry.headline.kind == EntryKind::Setup) {
                entry.date = today;
                entry.note = holdsEvent<MapChanged>(entry.events) ? resultOnMap(entry) : "";
            }
            if (entry.headline.replaced || (entry.headline.kind == EntryKind::Setup && entry.note.empty())) {
                continue;
            }
            if (holdsEvent<BattleDescribed>(entry.events)) { // Only a battle's last result stands.
                std::erase_if(entries_, [&](const Entry& each) {
                    return each.headline.battle == entry.headline.battle && holdsEvent<BattleDescribed>(each.events);
                });
            }
            entries_.push_back(std::move(entry));
        }
        const EntryId newest = entries_.empty() ? 0 : entries_.back().headline.id;
        std::ranges::stable_sort(entries_, {}, [](const Entry& each) {
            return each.headline.about != 0 ? each.headline.about : each.headline.id;
        });
        list_->restart();
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const Entry& entry = entries_[index];
            list_->addLine(entry.date.empty() ? tr("Undated") : toQString(entry.date),
                           toQString(shortened(replaced(entry.note, "\n", " "), 70)),
                           [this, index] { present(index); });
            if (entry.headline.id == newest) {
                list_->markLast();
                chosen_ = index;
            }
        }
        present(chosen_);
    }

    void present(std::size_t index) {
        chosen_ = index;
        edit_->setEnabled(index < entries_.size() && entries_[index].headline.kind == EntryKind::Diary);
        page_->present([entry = index < entries_.size() ? entries_[index] : Entry()](PageWriter& page) {
            page.heading(2, entry.date);
            page.paragraph(entry.note.empty()
                               ? translate("Nothing is written yet. The diary is for what happens between "
                                           "battles too, and goes into the report.")
                               : entry.note,
                           PageWriter::ParagraphStyle::Plain);
        });
    }

    Document* document_;
    std::vector<Entry> entries_;
    std::size_t chosen_ = 0;
    LineList* list_ = new LineList(tr("Entries"));
    RichPage* page_ = new RichPage(tr("The entry"), true);
    Button* edit_ = nullptr;
};

} // namespace

void openDiary(Document& document, QWidget* parent) {
    (new DiaryDialog(document, parent))->open();
}

void writeInDiary(Document& document, QWidget* parent) {
    const State& state = document.state();
    const Calendar& calendar = state.map->calendar;
    writeNote(
        document,
        {.date = state.map->sheet.inUse ? capitalised(dateInWords(calendar, calendar.day)) : state.battle.card.date},
        parent);
}

} // namespace standfast::ui
