#include "ui/help/manual_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/wide_dialog.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace standfast::ui {
namespace {

class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        document()->setDocumentMargin(scaled(18));
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::dress);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        const QImage picture(":" + source().resolved(name).path());
        const qreal ratio = devicePixelRatioF();
        QImage fitted = picture.scaledToWidth(
            qRound(std::min(picture.width(), viewport()->width() - scaled(60)) * ratio), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(ratio);
        return fitted;
    }

private:
    /// Markdown comes with no room between its parts.
    void dress() {
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            cursor.setPosition(block.position());
            QTextBlockFormat format = block.blockFormat();
            if (QTextTable* table = cursor.currentTable()) {
                QTextTableFormat grid = table->format();
                grid.setBorderCollapse(true);
                grid.setBorderBrush(Colours::current().line);
                grid.setCellPadding(scaled(4));
                if (grid != table->format()) {
                    table->setFormat(grid);
                }
            } else if (!format.nonBreakableLines()) {
                format.setTopMargin(scaled(format.headingLevel() > 0 ? 18 : 7));
                cursor.setBlockFormat(format);
            }
        }
        cursor.endEditBlock();
    }
};

class ManualDialog : public WideDialog {
    Q_DECLARE_TR_FUNCTIONS(ManualDialog)

public:
    explicit ManualDialog(QWidget* parent) : WideDialog(tr("Manual"), tr("Close"), parent) {
        auto* page = new ManualPage;
        auto* contents = new QListWidget;
        page->setAccessibleName(tr("Page of the manual"));
        contents->setAccessibleName(tr("Contents"));
        contents->setFixedWidth(scaled(230));
        contents->setWordWrap(true);
        contents->setSpacing(scaled(2));
        QStringList names{"umpiring.md", "turn-sheet.md",  "scenarios.md",  "whole-turn.md",
                          "solo.md",     "battlefield.md", "rosters.md",    "campaigns.md",
                          "map.md",      "review.md",      "house-rules.md"};
        for (const QString& name : QDir(":/manual/docs/rules").entryList(QDir::Files)) {
            names << "rules/" + name;
        }
        for (const QString& name : names << "campaign-file.md" << "rule-files.md" << "scenario-files.md"
                                         << "command-line.md"
                                         << "licences.md") {
            if (QFile file(":/manual/docs/" + name); file.open(QIODevice::ReadOnly)) {
                auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine()).remove('#').trimmed(), contents);
                item->setData(Qt::UserRole, QUrl("qrc" + file.fileName()));
            }
        }
        connect(contents, &QListWidget::currentItemChanged, page, [page](const QListWidgetItem* item) {
            if (item != nullptr) {
                page->setSource(item->data(Qt::UserRole).toUrl());
            }
        });
        setBody(wrapLayout(makeRow(10, {contents, page})));
        // Once the page has its width, to which pictures are fitted.
        QMetaObject::invokeMethod(contents, [contents] { contents->setCurrentRow(0); }, Qt::QueuedConnection);
    }
};

} // namespace

void openManual(QWidget* parent) {
    (new ManualDialog(parent))->open();
}

} // namespace standfast::ui
