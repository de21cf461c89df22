#pragma once

#include "ui/document/page.h"
#include "ui/map/map_editor.h"
#include "ui/map/war_panel.h"

#include <QComboBox>

namespace standfast::ui {

/// The campaign map, which is home between battles.
class MapPage : public Page {
    Q_OBJECT

public:
    explicit MapPage(const PageContext& context);

    bool takeFile(const QString& path) override;
    [[nodiscard]] std::vector<Pick> furtherPicks() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addPlayActions();
    void addDrawingActions();
    QWidget* makeSheet();
    void refresh();
    void offerViewers();
    [[nodiscard]] Viewer viewer() const;
    void setDrawing(bool drawing);
    void choose(ForceId force);
    void drop(const MapCanvas::Target& from, const MapCanvas::Target& to);
    void play(const Script& script);
    void withdraw();
    void send();

    MapCanvas* canvas_;
    MapEditor editor_;
    WarPanel* panel_ = nullptr;
    QComboBox* viewers_;
    Label* hint_;
    QWidget* tools_ = nullptr;
    std::optional<ForceId> chosen_;
};

} // namespace standfast::ui
