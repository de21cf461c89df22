#include "ui/history/note_dialog.h"

#include "base/text.h"
#include "ui/history/photo.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_box.h"
#include "ui/widgets/widget_factory.h"

#include <QComboBox>
#include <QFormLayout>

namespace standfast::ui {
namespace {

class NoteDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(NoteDialog)

public:
    NoteDialog(Document& document, const AddNote& note, std::optional<Entry> original, QWidget* parent)
        : FormDialog(titleOf(note), tr("Save"), parent), document_(&document), note_(note),
          original_(std::move(original)) {
        if (note.date) {
            date_->setText(toQString(*note.date));
            form()->addRow(new Label(date_->accessibleName()), date_);
            offerPlaces();
        }
        if (!note.photo.empty()) {
            form()->addRow(picture_);
            showPhoto();
            addButton(tr("Another photo…"), [this] { changePhoto(); });
        }
        words_->setAccessibleName(note.photo.empty() ? tr("Your words") : tr("Caption"));
        words_->setPlaceholderText(note.photo.empty() ? tr("What happened?") : tr("A caption, if you like"));
        words_->setPlainText(toQString(note.text));
        words_->moveCursor(QTextCursor::End);
        words_->setTabChangesFocus(true);
        words_->setFixedHeight(scaled(note.photo.empty() ? 230 : 70));
        form()->addRow(words_);
        form()->addRow(new Label(tr("Enter starts a new paragraph, and Ctrl+Enter saves."), Role::Small));
        for (QWidget* unused : std::initializer_list<QWidget*>{date_, place_, picture_}) {
            if (unused->parent() == nullptr) {
                unused->setParent(this);
                unused->hide();
            }
        }
        if (original_) {
            addButton(tr("Remove it"), [this] { remove(); });
        }
        connect(words_, &QPlainTextEdit::textChanged, this, [this] { warned_ = false; });
        words_->setFocus();
    }

    void reject() override {
        if (words_->toPlainText().toStdString() != note_.text && !std::exchange(warned_, true)) {
            tryTo([] { refuse("Your words are not saved yet. Save them, or cancel again to drop them."); });
        } else {
            FormDialog::reject();
        }
    }

private:
    static QString titleOf(const AddNote& note) {
        if (!note.photo.empty()) {
            return note.portraitOf ? tr("Portrait") : tr("Photo");
        }
        if (note.bookmark) {
            return tr("Bookmark");
        }
        return note.date ? tr("Diary") : tr("Note");
    }

    void offerPlaces() {
        const std::vector<Battle> battles = document_->orReport(document_->history().battles());
        if (original_ || battles.size() < 2) {
            return;
        }
        place_->addItem(tr("Now"));
        for (auto battle = battles.rbegin() + 1; battle != battles.rend(); ++battle) {
            place_->addItem(tr("After %1").arg(toQString(battle->title())), qlonglong{battle->last});
        }
        form()->addRow(new Label(place_->accessibleName()), place_);
    }

    void showPhoto() {
        const QImage photo = QImage::fromData(QByteArray::fromStdString(note_.photo), "JPEG");
        picture_->setAlignment(Qt::AlignCenter);
        picture_->setPixmap(
            QPixmap::fromImage(photo.scaled(scaled(420), scaled(240), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }

    void changePhoto() {
        askForPhoto(this, [this](const QString& path) {
            if (tryTo([&] { note_.photo = photoFrom(path); })) {
                showPhoto();
            }
        });
    }

    void remove() {
        if (tryTo([this] { orRefuse(document_->perform(EditNote{*original_})); })) {
            document_->tell(tr("Removed. Undo brings it back."));
            FormDialog::reject();
        }
    }

    void submit() override {
        AddNote note = note_;
        note.text = words_->toPlainText().toStdString();
        note.date = note.date ? std::optional(date_->text().toStdString()) : std::nullopt;
        if (const EntryId after = place_->currentData().toLongLong(); after != 0) {
            note.about = orRefuse(document_->history().headlines(after, after)).at(0);
        }
        orRefuse(document_->perform(original_ ? Command(EditNote{*original_, note}) : note));
    }

    Document* document_;
    AddNote note_;
    std::optional<Entry> original_;
    bool warned_ = false;
    QLineEdit* date_ = makeField(tr("Date"), tr("In the game’s own calendar"));
    QComboBox* place_ = makeList(tr("It belongs"));
    QLabel* picture_ = new QLabel;
    QPlainTextEdit* words_ = new TextBox;
};

} // namespace

void writeNote(Document& document, const AddNote& note, QWidget* parent, const std::function<void()>& added) {
    auto* dialog = new NoteDialog(document, note, std::nullopt, parent);
    if (added) {
        QObject::connect(dialog, &QDialog::accepted, parent, added);
    }
    dialog->open();
}

void editNote(Document& document, EntryId id, QWidget* parent) {
    if (const auto note = document.history().noteToEdit(id); document.check(note)) {
        (new NoteDialog(document, versionOf(*note), *note, parent))->open();
    }
}

} // namespace standfast::ui
