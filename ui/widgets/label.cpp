#include "ui/widgets/label.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include <QPainter>

namespace standfast::ui {

Label::Label(const QString& text, Role role) : QLabel(breakable(text)) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(0);
    setRole(this, role);
}

void Label::showText(const QString& text) {
    setText(breakable(text));
    setHidden(text.isEmpty());
}

Label::Measures& Label::measures() const {
    ensurePolished();
    if (measures_.whole.isEmpty() || measures_.text != text() || measures_.font != font()) {
        measures_ = {text(), font()};
        const QStringList lines = text().split('\n');
        QString longest;
        int widest = 0;
        for (const QString& line : textFormat() == Qt::PlainText ? lines : QStringList()) {
            widest = std::max(widest, textWidth(line, font()));
            for (const QString& word : QString(line).replace(QChar(0x200B), ' ').split(' ')) {
                longest = word.size() > longest.size() ? word : longest;
            }
        }
        const QFontMetrics metrics(font());
        measures_.whole = {widest + 4, metrics.height() + (static_cast<int>(lines.size() - 1) * metrics.lineSpacing())};
        measures_.longestWord = wordWrap() ? textWidth(longest, font()) + 2 : widest + 2;
    }
    return measures_;
}

QSize Label::sizeHint() const {
    return textFormat() == Qt::PlainText ? measures().whole.grownBy(contentsMargins()) : minimumSizeHint();
}

QSize Label::minimumSizeHint() const {
    return QSize(measures().longestWord, fontMetrics().height()).grownBy(contentsMargins());
}

int Label::heightForWidth(int width) const {
    if (textFormat() == Qt::PlainText && width >= sizeHint().width()) {
        return sizeHint().height();
    }
    auto& heights = measures().heights;
    constexpr std::size_t mostKept = 32;
    if (heights.size() > mostKept) {
        heights.clear();
    }
    return heights.contains(width) ? heights.at(width) : heights[width] = QLabel::heightForWidth(width);
}

void Label::paintEvent(QPaintEvent* event) {
    // QLabel shapes its text afresh each time, and most labels are one short line.
    if (const QString words = text();
        textFormat() == Qt::PlainText && !words.isEmpty() && words == words.simplified() &&
        textInteractionFlags() == Qt::LinksAccessibleByMouse && sizeHint().width() <= width()) {
        QPainter painter(this);
        drawFrame(&painter);
        QRect line = contentsRect();
        line.setHeight(alignment().testFlag(Qt::AlignTop) ? fontMetrics().height() : line.height());
        paintText(painter, line, words, font(), palette().color(foregroundRole()),
                  alignment() & Qt::AlignHorizontal_Mask);
    } else {
        QLabel::paintEvent(event);
    }
}

QString breakable(const QString& text) {
    constexpr int longestRun = 18;
    QString result;
    int run = 0;
    for (const QChar letter : text) {
        run = letter.isSpace() ? 0 : run + 1;
        if (run > longestRun && !letter.isLowSurrogate() && !letter.isMark()) {
            result += QChar(0x200B);
            run = 1;
        }
        result += letter;
    }
    return leftToRight(result);
}

} // namespace standfast::ui
