#include "ui/review/story_editor.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_box.h"

#include <QFormLayout>

namespace standfast::ui {
namespace {

class RewriteDialog : public FormDialog {
public:
    using Keep = std::function<void(const std::string&)>;

    RewriteDialog(const Paragraph& paragraph, Keep keep, QWidget* parent)
        : FormDialog(StoryEditor::tr("In your own words"), StoryEditor::tr("Save"), parent), keep_(std::move(keep)) {
        words_->setAccessibleName(StoryEditor::tr("Your words"));
        words_->setTabChangesFocus(true);
        words_->setMinimumSize(scaled(620), scaled(220));
        words_->setPlainText(toQString(paragraph.text().empty() ? paragraph.ours : paragraph.text()));
        form()->addRow(words_);
        if (paragraph.outdated) {
            form()->addRow(
                new Label(StoryEditor::tr("The facts are now these: %1").arg(toQString(paragraph.ours)), Role::Small));
        }
        words_->setFocus();
    }

private:
    void submit() override { keep_(words_->toPlainText().toStdString()); }

    Keep keep_;
    QPlainTextEdit* words_ = new TextBox;
};

} // namespace

std::pair<std::string, std::string> StoryEditor::linkTo(const QString& words, std::function<void()> action) {
    actions_.push_back(std::move(action));
    return {words.toStdString(), "edit:" + std::to_string(actions_.size() - 1)};
}

void StoryEditor::attachTo(ReportScope& scope) {
    paragraphs_.clear();
    actions_.clear();
    scope.afterParagraph = [this](const Paragraph& each, PageWriter& page) { offer(each, page); };
    scope.afterPhoto = [this](EntryId photo, const Paragraph& beside, PageWriter& page) {
        page.links({linkTo(tr("Move it up"), [this, photo, key = beside.key] { movePhoto(photo, key, -1); }),
                    linkTo(tr("Move it down"), [this, photo, key = beside.key] { movePhoto(photo, key, 1); })});
    };
}

void StoryEditor::offer(const Paragraph& paragraph, PageWriter& page) {
    Paragraph& kept = paragraphs_.emplace_back(paragraph);
    kept.phase.reset(); // It points into what the report is about to let go of.
    const auto rewrite = [this, kept] {
        (new RewriteDialog(kept, [this, kept](const std::string& words) { reword(kept, words); }, dialog_))->open();
    };
    const auto putBack = [this, kept] { reword(kept, std::nullopt); };
    const bool hidden = kept.text().empty();
    if (kept.outdated) {
        page.item(hidden ? translate("The facts have changed since you hid a paragraph here.")
                         : translate("The facts have changed since you wrote this."),
                  kept.ours, Tone::Caution);
    }
    std::vector<std::pair<std::string, std::string>> links;
    if (!hidden) {
        links = {linkTo(tr("Rewrite"), rewrite), linkTo(tr("Hide"), [this, kept] { reword(kept, ""); })};
    }
    if (kept.own) {
        links.push_back(linkTo(hidden ? tr("Show the hidden paragraph") : tr("Put Standfast’s words back"), putBack));
    }
    if (kept.outdated) {
        links.push_back(linkTo(tr("Leave it as it is"), [this, kept] { reword(kept, kept.own); }));
    }
    page.links(links);
}

void StoryEditor::reword(const Paragraph& paragraph, std::optional<std::string> words) const {
    orRefuse(document_->perform(EditStory{paragraph.key, std::move(words), paragraph.facts, paragraph.ownKeys}));
}

void StoryEditor::movePhoto(EntryId photo, PassageKey from, int by) {
    std::vector<PassageKey> keys{from};
    for (const Paragraph& each : paragraphs_) {
        if (each.key.battle == from.battle && each.key != from) {
            keys.push_back(each.key);
        }
    }
    std::ranges::sort(keys);
    const auto place = std::ranges::find(keys, from) - keys.begin() + by;
    if (place < 0 || place >= std::ssize(keys)) {
        refuse("That photo can go no further in its battle’s story.");
    }
    orRefuse(document_->perform(EditStory{.key = keys[place], .photo = photo}));
}

void StoryEditor::follow(const QUrl& link) {
    const std::function<void()> action = actions_.at(link.path().toUInt()); // It will write the preview afresh.
    action();
}

int StoryEditor::outdated() const {
    return static_cast<int>(std::ranges::count_if(
        paragraphs_, [](const Paragraph& each) { return each.outdated && !each.text().empty(); }));
}

} // namespace standfast::ui
