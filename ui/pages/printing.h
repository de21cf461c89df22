#pragma once

#include "ui/pages/rich_page.h"

#include <QString>

class QPagedPaintDevice;

namespace standfast::ui {

/// Sets `content` out on numbered pages, a part at a time. Refuses if the device cannot be painted on.
void printPages(QPagedPaintDevice& device, const PageContent& content);

/// Whole or not at all.
void savePdf(const QString& path, const QString& title, const PageContent& content);

} // namespace standfast::ui
