#pragma once

#include "pages/page.h"
#include "widgets/rich_page.h"

#include <string>

class QString;
class QWidget;

namespace standfast::ui {

/// Each of these asks where, does it, and tells the player how it went.
void printSheet(const Desk& desk, const PageContent& content, QWidget* parent);
void saveSheet(const Desk& desk, const QString& title, const PageContent& content, QWidget* parent);
/// `name` is the file's, with its ending.
void saveText(const Desk& desk, const QString& name, const std::string& text, QWidget* parent);

/// The report of one battle, or with 0 of the whole campaign.
void openReport(const Desk& desk, int battle, QWidget* parent);

} // namespace standfast::ui
