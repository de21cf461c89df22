#include "shell/application.h"

#include "base/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMessageLogContext>
#include <QTranslator>
#include <spdlog/spdlog.h>

#include <iostream>

namespace standfast::ui {

void logQtMessages() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        const bool grave = type == QtCriticalMsg || type == QtFatalMsg;
        const auto mild = type == QtWarningMsg ? spdlog::level::warn : spdlog::level::info;
        spdlog::log(grave ? spdlog::level::err : mild, "Qt: {}", message.toStdString());
        if (grave) {
            std::cerr << message.toStdString() << '\n'; // There may be no window to say it in.
        }
    });
}

void installTranslations(const QString& folder, const QLocale& locale) {
    for (const auto& [name, place] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {"standfast", folder}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", place)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    setTranslator(
        [](std::string_view text) { return QCoreApplication::translate("", std::string(text).c_str()).toStdString(); });
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !(qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
             qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"));
#else
    return true;
#endif
}

} // namespace standfast::ui
