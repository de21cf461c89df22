#pragma once

#include <QString>

#include "ui/widgets/file_dialogs.h"
#include <string>

namespace standfast::ui {

/// The picture at `path`, upright, scaled down and in sRGB, as a JPEG file's bytes. Refuses what is no picture or is
/// too large.
std::string photoFrom(const QString& path, int longestSide = 1400);

/// Asks for the file of one.
/// Even of a kind that cannot be read, such as HEIC.
bool isPicture(const QString& path);
void askForPhoto(QWidget* parent, const PathChosen& chosen);

} // namespace standfast::ui
