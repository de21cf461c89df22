#pragma once

#include "ui/document/page.h"
#include "ui/pages/rich_page.h"

#include <string>

class QString;
class QWidget;

namespace standfast::ui {

/// Each of these asks where, does it, and tells the player how it went.
void printSheet(const PageContext& context, const PageContent& content, QWidget* parent);
void saveSheet(const PageContext& context, const QString& title, const PageContent& content, QWidget* parent);
void savePicture(const PageContext& context, const QString& title, const std::vector<Chart>& charts, QWidget* parent);
/// `name` is the file's, with its ending.
void saveText(const PageContext& context, const QString& name, const std::string& text, QWidget* parent);

} // namespace standfast::ui
