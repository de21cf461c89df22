#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QKeyEvent>
#include <QLayout>

#include <cstdint>
#include <functional>

namespace standfast::ui {

/// Either of the two keys of that name.
bool isEnter(const QKeyEvent& key);

/// A button that shows its key. A click leaves the keyboard where it was; Tab reaches it.
class Button : public QAbstractButton {
    Q_OBJECT

public:
    /// A `List` is a link that brings up a list to choose from.
    enum class Shape : std::uint8_t { Primary, Link, List, Chip, OnHeader, HeaderPrimary };

    Button(const QString& caption, Shape shape, QString key = {});
    /// Triggers `action`, and follows whether it is enabled and checked.
    Button(QAction* action, Shape shape, const QString& caption = {}, bool showKey = false);

    /// Plain text: an & stays an &.
    void setCaption(const QString& caption);
    /// With less room around its words, and without its key.
    void setTight(bool tight);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void nextCheckState() override {} // Its owner says whether it is checked.

private:
    [[nodiscard]] QFont captionFont() const;
    [[nodiscard]] QSize padding() const;
    [[nodiscard]] int keyWidth() const;
    [[nodiscard]] int chevronWidth() const { return shape_ == Shape::List ? 16 : 0; }

    Shape shape_;
    QString caption_;
    QString key_;
    bool tight_ = false;
};

/// A clickable box around whatever its layout holds.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    enum class Ground : std::uint8_t { Field, Card };

    Tile(QLayout* content, Ground ground);

    void setChosen(bool chosen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Ground ground_;
    bool chosen_ = false;
};

/// A button that calls `clicked`.
Button* makeButton(const QString& caption, Button::Shape shape, std::function<void()> clicked);

/// The key of an action, as the keyboard labels it.
QString keyOf(const QAction* action);

} // namespace standfast::ui
