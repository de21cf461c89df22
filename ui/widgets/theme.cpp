#include "widgets/theme.h"

#include "widgets/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>
#include <QRegularExpression>
#include <QStringLiteral>
#include <QStyleHints>
#include <QSvgRenderer>

#include <array>

namespace standfast::ui {
namespace {

constexpr int basePixels = 14;

const Colours& coloursFor(bool dark) {
    static const Colours byDay{0xF1F0EB, 0xFFFFFF, 0xF4F3EE, 0xDAD8CF, 0x1E2530, 0x5F6875, 0x26496E,
                               0x26496E, 0x26496E, 0xE1EAF6, 0x2B7A4B, 0xA3660F, 0xB3372F, 0xFFFFFF};
    static const Colours byNight{0x12161B, 0x1D232B, 0x262D37, 0x38424F, 0xE7EAEE, 0xA0AAB8, 0x92BCEC,
                                 0x3B6EA8, 0x1B2F47, 0x2A3D56, 0x63C28A, 0xE2AA4F, 0xF08278, 0x12161B};
    return dark ? byNight : byDay;
}

QPalette paletteFor(const Colours& colours) {
    QPalette palette(colours.field, colours.page);
    const std::initializer_list<std::pair<QPalette::ColorRole, QColor>> roles{
        {QPalette::Base, colours.card},         {QPalette::AlternateBase, colours.field},
        {QPalette::Text, colours.text},         {QPalette::WindowText, colours.text},
        {QPalette::ButtonText, colours.text},   {QPalette::PlaceholderText, colours.muted},
        {QPalette::Highlight, colours.primary}, {QPalette::HighlightedText, Qt::white},
        {QPalette::Link, colours.link},         {QPalette::ToolTipBase, colours.card},
        {QPalette::ToolTipText, colours.text}};
    for (const auto& [role, colour] : roles) {
        palette.setColor(role, colour);
    }
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    return palette;
}

// $name is a colour, and a number before "u" is a length that scales with the text.
constexpr const char* sheet = R"(
QFrame[role=card] { background: $card; border: 1px solid $line; border-radius: 8px; }
QFrame[role=header] { background: $header; }
QFrame[role=header] QLabel { color: #DCE6F2; }
QFrame[role=inset] { background: $chosen; border-radius: 6px; }
QFrame[role=trouble] { background: $card; border: 2px solid $bad; border-radius: 8px; }
QLabel[role=compact] { font-size: 13u; }
QFrame[role=header] QLabel[role=compact] { font-size: 12u; }
QPlainTextEdit { background: $field; border: 1px solid $line; border-radius: 6px; }
QPlainTextEdit:focus { border-color: $link; }
QTableView[role=grid] { background: $card; border: none; outline: none; font-size: 13u;
                        selection-background-color: $chosen; selection-color: $text; }
QHeaderView::section { background: $card; color: $muted; border: none; border-bottom: 1px solid $line;
                       padding: 4u; font-size: 12u; font-weight: bold; }
QFrame[role=rule] { background: $line; }
QLabel[role=brand] { font-size: 34u; font-weight: bold; }
QLabel[role=title] { font-size: 21u; font-weight: bold; }
QLabel[role=campaign] { font-size: 16u; font-weight: bold; }
QFrame[role=header] QLabel[role=campaign], QFrame[role=header] QLabel[role=brand] { color: white; }
QLabel[role=outcome] { font-size: 27u; font-weight: bold; }
QLabel[role=strong] { font-size: 15u; font-weight: bold; }
QLabel[role=heading] { font-size: 12u; font-weight: bold; color: $muted; }
QLabel[role=bold] { font-weight: bold; }
QLabel[role=large] { font-size: 15u; }
QLabel[role=kicker] { font-size: 12u; font-weight: bold; }
QLabel[role=muted] { color: $muted; }
QLabel[role=small] { font-size: 12u; color: $muted; }
QLabel[role=origin] { font-size: 11u; color: $link; }
QLabel[role=warning] { color: $caution; font-weight: bold; }
QLabel[role=error] { color: $bad; font-weight: bold; }
QFrame[role=header] QLabel[role=error] { color: white; background: #B3372F; border-radius: 4px; padding: 2u 8u; }
QLabel[role=key] { font-size: 11u; color: $muted; background: $field; border: 1px solid $line; border-radius: 4px;
                   min-width: 16u; min-height: 16u; max-height: 16u; }
QLineEdit { background: $field; border: 1px solid $line; border-radius: 6px; padding: 4u 6u; }
QLineEdit:focus { background: $card; border-color: $link; }
QLineEdit[role=die] { font-size: 17u; font-weight: bold; background: $card; border-color: $link; }
QLineEdit[role=query] { font-size: 16u; padding: 6u 8u; }
QComboBox, QAbstractSpinBox[role=form] { min-height: 24u; }
QFrame[role=stepper] { border: 1px solid $line; border-radius: 5px; }
QFrame[role=stepper] QToolButton { border: none; border-radius: 4px; padding: 0; }
QFrame[role=stepper] QToolButton:hover { background: $chosen; }
QFrame[role=stepper] QSpinBox { border: none; background: transparent; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; background: transparent; }
QDialog QPushButton { background: $card; border: 1px solid $line; border-radius: 6px; padding: 6u 16u; }
QDialog QPushButton:hover, QDialog QPushButton:focus { border-color: $link; }
QDialog QPushButton:default, QDialog QPushButton[role=main] { background: $primary; color: white; font-weight: bold; }
QAbstractItemView[role=plain], QTextBrowser, QScrollArea, QScrollArea > QWidget > QWidget[role=plain] {
    background: transparent; border: none; outline: none; }
QTextBrowser[role=paper] { background: white; border: 1px solid $line; border-radius: 8px; }
QTableView[role=plain] { selection-background-color: transparent; }
QListWidget[role=plain]::item { padding: 5u; }
QMenu { background: $card; border: 1px solid $line; padding: 4px; }
QMenu::item { padding: 5u 18u; border-radius: 4px; }
QMenu::item:selected { background: $chosen; color: $text; }
QMenu::item:disabled { color: $muted; }
QMenu::separator { height: 1px; background: $line; margin: 4px 8px; }
QToolTip { background: $card; color: $text; border: 1px solid $line; padding: 6px; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QSplitter::handle { background: transparent; }
QTabWidget::pane { border: none; }
QTabBar::tab { background: transparent; color: $muted; padding: 3u 10u; margin-bottom: 4px; border-radius: 6px; }
QTabBar::tab:selected { background: $chosen; color: $text; }
)";

QString styleSheetFor(const Colours& colours) {
    QString text = sheet;
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"$card", colours.card},       {"$field", colours.field},   {"$line", colours.line},
        {"$text", colours.text},       {"$muted", colours.muted},   {"$link", colours.link},
        {"$primary", colours.primary}, {"$header", colours.header}, {"$chosen", colours.chosen},
        {"$caution", colours.caution}, {"$bad", colours.bad}};
    for (const auto& [name, colour] : names) {
        text.replace(name, colour.name());
    }
    const QRegularExpression length(R"(\b(\d+)u\b)");
    for (auto match = length.match(text); match.hasMatch(); match = length.match(text, match.capturedStart())) {
        text.replace(match.capturedStart(), match.capturedLength(),
                     QString::number(scaled(match.captured(1).toInt())) + "px");
    }
    return text;
}

} // namespace

const Colours& Colours::current() {
    return coloursFor(QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F);
}

QColor Colours::of(Tone tone) const {
    return std::array{muted, good, caution, bad}.at(static_cast<std::size_t>(tone));
}

QColor Colours::washOf(Tone tone) const {
    const QColor full = of(tone);
    const auto mix = [](float base, float tint) { return base + ((tint - base) * 0.09F); };
    return QColor::fromRgbF(mix(card.redF(), full.redF()), mix(card.greenF(), full.greenF()),
                            mix(card.blueF(), full.blueF()));
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // Older Qt tells only through its palette, so this is read once, before we replace that.
    static const bool dark = QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
    return dark;
}

void applyTheme(bool dark, int scalePercent) {
    QFont font = QApplication::font();
    if (font.pixelSize() < 0) { // The first time: the font is still the platform's own.
        systemIsDark();
        QApplication::setStyle(new FlatStyle);
        // DejaVu, the last resort on Linux, is too wide for the factor panel's two columns.
        if (QFontInfo(font).family() == "DejaVu Sans" && QFontDatabase::hasFamily("Noto Sans")) {
            font.setFamily("Noto Sans");
        }
    }
    font.setPixelSize(qRound(basePixels * scalePercent / 100.0));
    QApplication::setPalette(paletteFor(coloursFor(dark)));
    QApplication::setFont(font);
    qApp->setStyleSheet(styleSheetFor(coloursFor(dark)));
}

int scaled(int pixels) {
    const int now = QApplication::font().pixelSize();
    return now < 0 ? pixels : qRound(pixels * static_cast<double>(now) / basePixels);
}

QFont fontOf(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(scaled(pixels));
    font.setBold(bold);
    return font;
}

QIcon appIcon() {
    QSvgRenderer drawing(QStringLiteral(":/icons/standfast.svg"));
    QIcon icon;
    for (const int size : {32, 64, 256}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace standfast::ui
