#pragma once

#include "map/map_drawing.h"
#include "ui/document/document.h"

#include <QGraphicsView>
#include <QPixmap>
#include <variant>

namespace standfast::ui {

/// A map to look at, zoom and pan. It says what the player has done to it, and changes nothing itself.
class MapCanvas : public QGraphicsView {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Look, Play, Draw };
    /// What is under the pointer: bare sheet, or something on it.
    using Target = std::variant<MapPoint, PlaceId, ForceId, Road>;

    explicit MapCanvas(const Document& document);

    void present(MapView view, std::vector<Trek> treks = {});
    void setUse(Use use) { use_ = use; }
    void highlight(std::optional<ForceId> force);
    void zoomBy(double factor);
    void fit();

    [[nodiscard]] const MapView& view() const { return view_; }
    [[nodiscard]] const MapLayout& placing() const { return layout_; }

Q_SIGNALS:
    void clicked(const standfast::ui::MapCanvas::Target& target);
    void opened(const standfast::ui::MapCanvas::Target& target);
    void menuAsked(const standfast::ui::MapCanvas::Target& target, QPoint onScreen);
    /// A force, onto a place; or while drawing, a place onto another or onto bare sheet.
    void dragged(const standfast::ui::MapCanvas::Target& from, const standfast::ui::MapCanvas::Target& to);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Drag {
        Target from;
        QPoint start;
        QPoint now;
        bool moved = false;
        bool pans = false;
    };

    void rearrange();
    void zoomAround(double factor, QPoint fixed);
    [[nodiscard]] double scaleToFit() const;
    [[nodiscard]] Point pointAt(QPoint inView) const;
    [[nodiscard]] Target targetAt(QPoint inView) const;
    /// The nearest place within reach, or else bare sheet.
    [[nodiscard]] Target landingAt(QPoint inView) const;
    [[nodiscard]] std::string wordsFor(const Target& target) const;
    [[nodiscard]] Shapes previewOf(const Drag& drag) const;

    const Document* document_;
    MapView view_;
    std::vector<Trek> treks_;
    MapLayout layout_;
    Shapes shapes_;
    QPixmap picture_;
    Use use_ = Use::Look;
    double zoom_ = 1; ///< 1 shows the whole sheet.
    std::optional<ForceId> highlighted_;
    std::optional<Drag> drag_;
};

} // namespace standfast::ui
