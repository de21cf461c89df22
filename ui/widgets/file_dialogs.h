#pragma once

#include "base/result.h"

#include <QString>

#include <functional>

class QMimeData;
class QPagedPaintDevice;
class QWidget;

namespace standfast::ui {

using PathChosen = std::function<void(const QString&)>;

/// `kinds` is a filter such as "Rule files (*.toml)". Every other file is on offer too.
void askForFile(QWidget* parent, const QString& title, const QString& kinds, const QString& folder,
                const PathChosen& chosen);
/// The ending of `suggested` is added to a name that is typed without one.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const PathChosen& chosen);
/// Asks for a printer, and hands it to `print`.
/// Refuses where there is no printer.
void askForPrinter(QWidget* parent, const std::function<void(QPagedPaintDevice&)>& print);

/// The first file that is being dragged or pasted, or nothing.
QString fileIn(const QMimeData& data);

} // namespace standfast::ui
