// The baseline for launch time and memory: Qt Widgets, a window of Standfast's size, and one line of text.

#include "ui/shell/once_painted.h"

#include <QApplication>
#include <QLabel>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel window("A bare window");
    window.resize(1366, 768);
    standfast::ui::oncePainted(window, [] { std::cout << "painted\n" << std::flush; });
    window.show();
    return QApplication::exec();
}
