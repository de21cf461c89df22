#pragma once

#include "ui/theme/role.h"

#include <QLabel>

#include <map>

namespace standfast::ui {

/// Plain text that keeps to one line while there is room, and otherwise wraps, within a word if it must.
/// Markup takes whatever width it is given.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, Role role = Role::Body);

    /// Sets the text, and hides the label while that is empty.
    void showText(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Layouts ask for sizes over and over, and QLabel shapes its text afresh each time.
    struct Measures {
        QString text;
        QFont font;
        QSize whole;
        int longestWord = 0;
        std::map<int, int> heights;
    };
    [[nodiscard]] Measures& measures() const;

    mutable Measures measures_;
};

/// Gives a long unbroken run of letters places to break, and keeps the sentence left to right.
QString breakable(const QString& text);

} // namespace standfast::ui
