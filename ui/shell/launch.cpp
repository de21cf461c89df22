#include "ui/shell/launch.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QBackingStore>
#include <QLibrary>
#include <QPainter>
#include <QWidget>

#include <chrono>
#include <tuple>

namespace standfast::ui {

std::future<Result<Session>> readAhead(const QString& path) {
    return std::async(std::launch::async, [file = pathOf(path)] {
#ifdef Q_OS_LINUX
        // Qt will soon want the system's list of fonts, which takes as long to read as two rule sets.
        if (const auto listFonts = QLibrary::resolve("fontconfig", 1, "FcInit")) {
            listFonts();
        }
#endif
        Result<Session> session = Session::open(file);
        if (session) { // The first screen names its battle. It meets any failure again, and reports it.
            std::ignore = attempt([&] { return session->file().battles(); });
        }
        return session;
    });
}

void prepareToPaint(QWidget& window, const std::future<Result<Session>>& reading) {
    // Memory for the pixels, each font and each of its letters are slow only the first time. The commonest come first.
    static const std::vector<std::tuple<int, bool, const char*>> samples{{14, false, "etaoinsrldhcu−→"},
                                                                         {12, false, "etaoinsrldhcu·"},
                                                                         {14, true, "etaoinsrl"},
                                                                         {13, false, "etaoinsrldhcu"},
                                                                         {12, true, "ETAOINSRH"},
                                                                         {11, false, "ENFM"},
                                                                         {21, true, "e"},
                                                                         {14, false, "mfgpwyvbk0123456789"},
                                                                         {12, false, "mfgpwyvb0123456789"},
                                                                         {13, false, "mfgpwyvk0123456789"}};
    QBackingStore& pixels = *window.backingStore();
    pixels.resize(window.size());
    pixels.beginPaint(window.rect());
    QPainter painter(pixels.paintDevice());
    painter.fillRect(window.rect(), Colours::current().page);
    for (const auto& [size, bold, letters] : samples) {
        if (reading.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            break;
        }
        painter.setFont(fontOf(size, bold));
        painter.drawText(window.rect().center(), QString::fromUtf8(letters));
    }
    painter.end();
    pixels.endPaint();
}

} // namespace standfast::ui
