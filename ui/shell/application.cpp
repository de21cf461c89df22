#include "ui/shell/application.h"

#include "base/messages.h"
#include "platform/folders.h"
#include "ui/theme/qt_text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMessageLogContext>
#include <QTranslator>
#include <spdlog/spdlog.h>

#include <QDir>
#include <QFileOpenEvent>
#include <QLocale>
#include <QMessageBox>
#include <iostream>
#include <memory>

namespace standfast::ui {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    std::set_terminate([] {
        std::string cause = "no exception";
        try {
            if (const std::exception_ptr thrown = std::current_exception()) {
                std::rethrow_exception(thrown);
            }
        } catch (const std::exception& failure) {
            cause = failure.what();
        }
        spdlog::critical("Standfast had to stop: {}", cause);
        std::cerr << standfast::translate("Standfast had to stop ({}). Everything that it showed has been saved.",
                                          cause)
                  << '\n';
        std::abort();
    });
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& failure) {
        spdlog::error("Caught while handling an event of type {}: {}", static_cast<int>(event->type()), failure.what());
        QMetaObject::invokeMethod(
            this, [this, cause = toQString(failure.what())] { report(cause); }, Qt::QueuedConnection);
        return true;
    }
}

bool Application::event(QEvent* event) {
    if (event->type() == QEvent::FileOpen && open_) {
        open_(dynamic_cast<QFileOpenEvent&>(*event).file());
        return true;
    }
    return QApplication::event(event);
}

void Application::report(const QString& cause) {
    // A fault in painting comes again and again, and must not bury the window in messages.
    if (failures_.contains(cause)) {
        return;
    }
    failures_ << cause;
    auto* box = new QMessageBox(
        QMessageBox::Warning, translate("Application", "Something went wrong"),
        translate("Application", "Standfast could not finish that. Everything in the history is saved. If the window "
                                 "looks wrong, close the game and open it again.\n\nThe cause: %1\n\nIt has been "
                                 "noted in the log, in %2")
            .arg(cause, QDir::toNativeSeparators(textOf(logFolder()))),
        QMessageBox::Ok, activeWindow());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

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

void translateCore(const QString& folder) {
    if (auto translator = std::make_shared<QTranslator>(); translator->load(QLocale(), "standfast", "_", folder)) {
        setTranslator([translator](std::string_view text) {
            const std::string source(text);
            const QString translated = translator->translate("", source.c_str());
            return translated.isEmpty() ? source : translated.toStdString();
        });
    }
}

void translateWindow(const QString& folder) {
    for (const auto& [name, place] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {"standfast", folder}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(QLocale(), name, "_", place)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace standfast::ui
