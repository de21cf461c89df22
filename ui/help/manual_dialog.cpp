#include "ui/help/manual_dialog.h"

#include "ui/help/manual_sections.h"
#include "ui/theme/theme.h"
#include "ui/widgets/wide_dialog.h"
#include "ui/widgets/widget_factory.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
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

    void showSection(const ManualSection& section) {
        setSource(section.source);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && block.text() == section.heading) {
                const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
                verticalScrollBar()->setValue(section.heading == section.page ? 0 : qRound(top));
                return;
            }
        }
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
        page_->setAccessibleName(tr("Page of the manual"));
        contents_->setAccessibleName(tr("Contents"));
        contents_->setFixedWidth(scaled(230));
        contents_->setWordWrap(true);
        contents_->setSpacing(scaled(2));
        query_->setFixedWidth(scaled(230));
        connect(contents_, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0 && row < std::ssize(listed_)) {
                page_->showSection(listed_.at(row));
            }
        });
        connect(query_, &QLineEdit::textChanged, this, [this] { list(); });
        auto* body = makeRow(10, {wrapLayout(makeColumn(6, {query_, contents_})), page_});
        body->setStretch(1, 1);
        setBody(wrapLayout(body));
        query_->setFocus();
        // Once the page has its width, to which pictures are fitted.
        QMetaObject::invokeMethod(this, [this] { list(); }, Qt::QueuedConnection);
    }

private:
    void list() {
        contents_->clear();
        listed_ = sectionsWith(query_->text(), sections_);
        for (const ManualSection& each : listed_) {
            contents_->addItem(each.heading == each.page ? each.page : tr("%1: %2").arg(each.page, each.heading));
        }
        if (listed_.empty()) {
            (new QListWidgetItem(tr("No section has all of those words."), contents_))->setFlags(Qt::NoItemFlags);
        } else {
            contents_->setCurrentRow(0);
        }
    }

    std::vector<ManualSection> sections_ = playersSections();
    std::vector<ManualSection> listed_;
    ManualPage* page_ = new ManualPage;
    QListWidget* contents_ = new QListWidget;
    QLineEdit* query_ = makeField(tr("Search the manual"), tr("Search the manual"));
};

} // namespace

void openManual(QWidget* parent) {
    (new ManualDialog(parent))->open();
}

} // namespace standfast::ui
