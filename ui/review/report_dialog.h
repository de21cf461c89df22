#pragma once

#include "base/result.h"
#include "report/report.h"
#include "ui/document/document.h"
#include "ui/document/page.h"
#include "ui/pages/rich_page.h"
#include "ui/review/story_editor.h"
#include "ui/widgets/wide_dialog.h"

#include <QString>

#include <functional>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QWidget;

namespace standfast::ui {

/// Shows the report of a battle or of the campaign, and saves, prints or copies it.
class ReportDialog : public WideDialog {
    Q_OBJECT

public:
    /// `folder` is where files are first offered to go.
    ReportDialog(Document& document, int battle, QString folder, QWidget* parent);

private:
    QWidget* makeChoices();
    [[nodiscard]] ReportScope scope() const;
    [[nodiscard]] QString title() const;
    void preview();
    /// Runs a long job, and says what that answers if it ends well.
    void produce(const std::function<QString(const Progress&)>& work);
    void save(const QString& ending);
    void copy(PageWriter::Format format);
    void copyForBlog();

    Document* document_;
    QString folder_;
    QComboBox* battle_;
    QComboBox* style_;
    std::map<Section, QCheckBox*> sections_;
    QCheckBox* notable_;
    QCheckBox* undone_;
    QCheckBox* secrets_;
    RichPage* page_;
    QSpinBox* men_;
    StoryEditor editor_;
};

/// The report of one battle, or with 0 of the whole campaign.
void openReport(const PageContext& context, int battle, QWidget* parent);

} // namespace standfast::ui
