#include "ui/shell/launch.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QBackingStore>
#include <QPainter>
#include <QWidget>

#include <chrono>
#include <tuple>

namespace standfast::ui {

std::future<Result<Session>> readAhead(const QString& path) {
    return std::async(std::launch::async, [file = pathOf(path)] {
        Result<Session> session = Session::open(file);
        if (session) { // The first screen names its battle. It meets any failure again, and reports it.
            std::ignore = attempt([&] { return session->file().battles(); });
        }
        return session;
    });
}

void warmUpWhile(const std::future<Result<Session>>& reading) {
    std::ignore = QAccessible::isActive();
    static const std::vector<std::tuple<int, bool, const char*>> samples{{14, false, "etaoinsrldhcu"},
                                                                         {12, false, "etaoinsrldhcu·"},
                                                                         {14, true, "etaoinsrl"},
                                                                         {13, false, "etaoinsrldhcu"},
                                                                         {12, true, "ETAOINSRH"},
                                                                         {11, false, "ENFM"},
                                                                         {21, true, "e"},
                                                                         {14, false, "→"},
                                                                         {14, true, "dhcumfgpy0123456789"},
                                                                         {14, false, "mfgpwyvbk0123456789"},
                                                                         {12, false, "mfgpwyvb0123456789"},
                                                                         {13, false, "mfgpwyvk0123456789"},
                                                                         {14, false, "ABCDFGHLMNRSTU"},
                                                                         {12, true, "DLUCWB"}};
    QImage scratch(1, 1, QImage::Format_RGB32);
    QPainter painter(&scratch);
    for (const auto& [size, bold, letters] : samples) {
        if (reading.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            break;
        }
        painter.setFont(fontOf(size, bold));
        painter.drawText(0, 0, QString::fromUtf8(letters));
    }
}

Undercoat::Undercoat(const QWidget& window) : pixels_(window.backingStore()) {
    pixels_->resize(window.size());
    pixels_->beginPaint(window.rect());
    painting_ = std::async(std::launch::async, [device = pixels_->paintDevice(), area = window.rect()] {
        QPainter(device).fillRect(area, Qt::gray);
    });
}

Undercoat::~Undercoat() {
    painting_.wait();
    pixels_->endPaint();
}

} // namespace standfast::ui
