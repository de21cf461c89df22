#include "ui/map_canvas/map_canvas.h"

#include "base/lookup.h"
#include "base/text.h"
#include "map/calendar.h"
#include "map/map_words.h"
#include "map/road_net.h"
#include "ui/pages/chart_painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>
#include <cmath>

namespace standfast::ui {
namespace {

/// The player's own picture is the same by night, and so is what is drawn on it.
MapColours coloursFor(const MapView& view) {
    return Colours::current().page.lightness() < 128 && view.sheet.picture.empty() ? MapColours::byNight()
                                                                                   : MapColours();
}

QRectF rectOf(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

double distanceToLine(Point point, Point from, Point to) {
    const double length = std::max(1.0, lengthBetween(from, to));
    const double along = (((point.first - from.first) * (to.first - from.first)) +
                          ((point.second - from.second) * (to.second - from.second))) /
                         length;
    return lengthBetween(point, towards(from, to, std::clamp(along, 0.0, length)));
}

} // namespace

MapCanvas::MapCanvas(const Document& document) : document_(&document) {
    setAccessibleName(tr("The map"));
    setScene(new QGraphicsScene(this));
    // The map is the background, and only what is being dragged is painted afresh.
    setCacheMode(CacheBackground);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
}

void MapCanvas::present(MapView view, std::vector<Trek> treks) {
    if (view.sheet.picture != view_.sheet.picture) {
        picture_ = {};
        if (const auto jpeg = document_->orReport(document_->history().pictureOf(view.sheet))) {
            picture_.loadFromData(QByteArray::fromStdString(*jpeg), "JPEG");
        }
    }
    view_ = std::move(view);
    treks_ = std::move(treks);
    drag_.reset();
    rearrange();
}

void MapCanvas::highlight(std::optional<ForceId> force) {
    highlighted_ = force;
    if (force && layout_.forces.contains(*force)) {
        ensureVisible(rectOf(layout_.forces.at(*force).counter.box));
    }
    viewport()->update();
}

double MapCanvas::scaleToFit() const {
    const standfast::Box extent = extentOf(view_);
    return std::max(0.002,
                    std::min((viewport()->width() - 2) / extent.width, (viewport()->height() - 2) / extent.height));
}

void MapCanvas::rearrange() {
    layout_ = layOutMap(view_, scaleToFit() * zoom_, scaled(13), chartTextWidth);
    shapes_ = drawMap(view_, layout_, coloursFor(view_), treks_);
    setSceneRect(rectOf(layout_.sheet));
    resetCachedContent();
    viewport()->update();
}

void MapCanvas::zoomAround(double factor, QPoint fixed) {
    constexpr double largestScale = 5;
    const double was = layout_.scale;
    const QPointF held = mapToScene(fixed);
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(1.0, largestScale / scaleToFit()));
    rearrange();
    centerOn((held * (layout_.scale / was)) + (viewport()->rect().center() - fixed));
}

void MapCanvas::zoomBy(double factor) {
    zoomAround(factor, viewport()->rect().center());
}

void MapCanvas::fit() {
    zoomBy(0);
}

void MapCanvas::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area.adjusted(-1, -1, 1, 1), Colours::current().card);
    painter->setRenderHints(renderHints());
    painter->drawPixmap(QRectF(0, 0, sheetWidth * layout_.scale, view_.sheet.height * layout_.scale), picture_,
                        picture_.rect());
    paintShapes(*painter, shapes_, area);
}

void MapCanvas::drawForeground(QPainter* painter, const QRectF& area) {
    if (highlighted_ && layout_.forces.contains(*highlighted_)) {
        painter->setPen(QPen(Colours::current().text, 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(rectOf(grown(layout_.forces.at(*highlighted_).counter.box, 1)), 6, 6);
    }
    if (drag_ && drag_->moved && !drag_->pans) {
        paintShapes(*painter, previewOf(*drag_), area);
    }
}

Shapes MapCanvas::previewOf(const Drag& drag) const {
    const MapColours colours = coloursFor(view_);
    const Target landing = landingAt(drag.now);
    const PlaceId* onto = std::get_if<PlaceId>(&landing);
    const Point pointer = pointAt(drag.now);
    Shapes shapes;
    std::string words;
    if (const PlaceId* from = std::get_if<PlaceId>(&drag.from)) {
        const Point end = onto != nullptr ? layout_.places.at(*onto).middle : pointer;
        shapes.emplace_back(
            Chart::Line{{layout_.places.at(*from).middle, end}, colours.text, 2, onto != nullptr ? 0.0 : 5.0});
        addDisc(shapes, end, 5, colours.text);
        words = onto != nullptr && *onto != *from
                    ? standfast::translate("A road to {}", view_.nameOf(*onto))
                    : standfast::translate("Move it here, or go on to a place for a road");
    } else if (const MapView::Counter& force = *withKey(view_.forces, std::get<ForceId>(drag.from)); onto == nullptr) {
        words = standfast::translate("Take {} to a place", force.name);
    } else if (use_ == Use::Draw) {
        words = standfast::translate("Put {} at {}", force.name, view_.nameOf(*onto));
    } else {
        const Routes routes = RoadNet(view_.places, view_.roads).routesFrom(force.at);
        Trek trek{force.side, {force.at}};
        std::ranges::transform(routes.routeTo(*onto), std::back_inserter(trek.stops),
                               [](PlaceId id) { return Whereabouts{id}; });
        drawMarch(shapes, view_, layout_, trek, colours, true);
        const auto days = routes.daysTo(*onto);
        words = days ? standfast::translate("{}: {}, due {}", view_.nameOf(*onto), counted(*days, "{} day", "{} days"),
                                            briefDate(view_.calendar, view_.calendar.day + *days))
                     : standfast::translate("No road leads to {}", view_.nameOf(*onto));
        words = days == 0 ? standfast::translate("Halt at {}", view_.nameOf(*onto)) : words;
    }
    Pen pen = layout_.namePen();
    pen.colour = colours.plate;
    standfast::Box tag =
        boxAround({pointer.first, pointer.second - (2.4 * pen.size)}, chartTextWidth(words, pen) + 16, 1.9 * pen.size);
    const QRectF seen = mapToScene(viewport()->rect()).boundingRect();
    tag.x = std::max(seen.left(), std::min(tag.x, seen.right() - tag.width));
    tag.y = std::max(seen.top(), tag.y);
    shapes.emplace_back(Chart::Block{tag, colours.text, 5});
    addWords(shapes, middleOf(tag), words, pen);
    return shapes;
}

Point MapCanvas::pointAt(QPoint inView) const {
    const QPointF point = mapToScene(inView);
    return {point.x(), point.y()};
}

MapCanvas::Target MapCanvas::landingAt(QPoint inView) const {
    const Point point = pointAt(inView);
    const standfast::Box& sheet = layout_.sheet;
    Target best = MapPoint{qRound(std::clamp(point.first, sheet.x, sheet.x + sheet.width) / layout_.scale),
                           qRound(std::clamp(point.second, sheet.y, sheet.y + sheet.height) / layout_.scale)};
    const bool carriesForce = drag_ && drag_->moved && std::holds_alternative<ForceId>(drag_->from);
    double nearest = scaled(carriesForce ? 45 : 6);
    for (const auto& [id, mark] : layout_.places) {
        const double distance =
            mark.name && encloses(mark.name->box, point) ? 1 : lengthBetween(mark.middle, point) - mark.radius;
        if (distance < nearest) {
            nearest = distance;
            best = id;
        }
    }
    // A force is as good a mark as the place where it stands.
    for (const auto& [id, mark] : layout_.forces) {
        if (const Whereabouts& at = withKey(view_.forces, id)->at;
            carriesForce && !at.isOnRoad() && encloses(mark.counter.box, point)) {
            best = at.place;
        }
    }
    return best;
}

MapCanvas::Target MapCanvas::targetAt(QPoint inView) const {
    const Point point = pointAt(inView);
    for (const auto& [id, mark] : layout_.forces) {
        const bool onRoad = withKey(view_.forces, id)->at.isOnRoad();
        if (encloses(mark.counter.box, point) || (onRoad && lengthBetween(mark.stands, point) < scaled(9))) {
            return id;
        }
    }
    const Target landing = landingAt(inView);
    const auto road = std::ranges::find_if(view_.roads, [&](const Road& each) {
        return distanceToLine(point, layout_.places.at(each.one).middle, layout_.places.at(each.other).middle) <
               scaled(7);
    });
    return std::holds_alternative<MapPoint>(landing) && road != view_.roads.end() ? Target(*road) : landing;
}

std::string MapCanvas::wordsFor(const Target& target) const {
    return std::visit(Overloaded{[](MapPoint) { return std::string(); },
                                 [&](PlaceId id) {
                                     return view_.nameOf(id) + "\n" + placeInWords(view_, *withKey(view_.places, id));
                                 },
                                 [&](const Road& road) {
                                     return standfast::translate("{} to {}: {}", view_.nameOf(road.one),
                                                                 view_.nameOf(road.other),
                                                                 counted(road.days, "{} day", "{} days"));
                                 },
                                 [&](ForceId id) {
                                     const MapView::Counter& force = *withKey(view_.forces, id);
                                     return join({standfast::translate("{} ({}), {} strong", force.name,
                                                                       view_.nameOf(force.side), force.strength),
                                                  capitalised(doingInWords(view_, force)),
                                                  force.known ? commanderInWords(force.known->commander) : ""},
                                                 "\n");
                                 }},
                      target);
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    setFocus();
    if (event->button() == Qt::RightButton) {
        return;
    }
    const Target target = targetAt(event->pos());
    const ForceId* id = std::get_if<ForceId>(&target);
    const MapView::Counter* force = id != nullptr ? withKey(view_.forces, *id) : nullptr;
    const bool carries = (use_ == Use::Draw &&
                          (std::holds_alternative<PlaceId>(target) || (force != nullptr && view_.isInView(*force)))) ||
                         (use_ == Use::Play && force != nullptr && force->known);
    drag_ = {.from = target,
             .start = event->pos(),
             .now = event->pos(),
             .pans = !carries || event->button() != Qt::LeftButton};
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const Target target = targetAt(event->pos());
        const Qt::CursorShape bare = use_ == Use::Draw ? Qt::CrossCursor : Qt::ArrowCursor;
        viewport()->setCursor(use_ != Use::Look && !std::holds_alternative<MapPoint>(target) ? Qt::PointingHandCursor
                                                                                             : bare);
        return;
    }
    const QPoint way = event->pos() - std::exchange(drag_->now, event->pos());
    drag_->moved = drag_->moved || (drag_->now - drag_->start).manhattanLength() >= QApplication::startDragDistance();
    if (drag_->pans) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - way.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - way.y());
    } else {
        ensureVisible(QRectF(mapToScene(drag_->now), QSizeF(1, 1)), 8, 8);
        viewport()->update();
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Target landing = landingAt(event->pos());
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    viewport()->update();
    if (drag && !drag->moved && event->button() == Qt::LeftButton) {
        Q_EMIT clicked(drag->from);
    } else if (drag && !drag->pans) {
        Q_EMIT dragged(drag->from, landing);
    }
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    Q_EMIT opened(targetAt(event->pos()));
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event) {
    Q_EMIT menuAsked(targetAt(event->pos()), event->globalPos());
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 1.25;
    zoomAround(std::pow(perNotch, event->angleDelta().y() / 120.0), event->position().toPoint());
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && drag_) {
        drag_.reset();
        viewport()->update();
    } else if (use_ != Use::Look && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        QGraphicsView::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void MapCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    rearrange();
}

void MapCanvas::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &MapCanvas::rearrange, Qt::QueuedConnection);
    }
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        QToolTip::showText(help->globalPos(), asTip(toQString(wordsFor(targetAt(help->pos())))), viewport());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

} // namespace standfast::ui
