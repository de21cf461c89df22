#pragma once

#include "document/document.h"
#include "pages/page.h"
#include "panels/actions.h"

#include <vector>

class QMimeData;
class QWidget;

namespace standfast::ui {

/// The commands that work on every page of a campaign, and bring forces in and out or end a battle.
std::vector<Actions::Spec> campaignActions(const Desk& desk, QWidget* parent);

/// Opens the preview of a roster that is in a file, or is text.
void importFrom(Document& document, const QMimeData& data, QWidget* parent);

} // namespace standfast::ui
