#pragma once

#include "document/document.h"
#include "document/preferences.h"
#include "panels/actions.h"
#include "widgets/picker.h"

#include <QWidget>

#include <vector>

namespace standfast::ui {

/// What the pages of one open campaign share.
struct Desk {
    Document* document;
    Preferences* preferences;
    Picker* picker;
    const Actions* actions; ///< Those that work on every page.
};

/// One tab of an open campaign. Its own actions work only while it is on show.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const Desk& desk) : desk_(desk) { setFocusPolicy(Qt::ClickFocus); }

    /// Its own, and then those of the campaign and the window.
    [[nodiscard]] const Actions& allActions() const { return actions_; }
    /// What else the command palette should offer here.
    [[nodiscard]] virtual std::vector<Pick> furtherPicks() { return {}; }
    /// Offers it a file that has been dropped on the window. False if it has no use for one.
    virtual bool takeFile(const QString& /*path*/) { return false; }

protected:
    [[nodiscard]] const Desk& desk() const { return desk_; }
    [[nodiscard]] Document& document() const { return *desk_.document; }
    [[nodiscard]] Actions& ownActions() { return actions_; }

private:
    Desk desk_;
    Actions actions_;
};

} // namespace standfast::ui
