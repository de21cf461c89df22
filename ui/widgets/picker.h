#pragma once

#include <QFrame>
#include <QPointer>

#include <functional>
#include <vector>

class QLineEdit;
class QListWidget;

namespace standfast::ui {

class Label;

struct Pick {
    QString text;
    QString detail;
    std::function<void()> chosen;
    QString key; ///< Shown at the right.
};

/// A list or a question that floats over its parent. It is not a dialog: a click elsewhere or Esc puts it away.
class Picker : public QFrame {
    Q_OBJECT

public:
    enum class Keys : std::uint8_t {
        Filter, ///< Typing narrows the list.
        Digits, ///< As well, a digit picks one of the first ten at once.
    };

    explicit Picker(QWidget* parent);

    void choose(const QString& title, std::vector<Pick> picks, Keys keys, int current = 0);
    /// Stays open, with the text kept, if `answered` returns false.
    void ask(const QString& title, const QString& placeholder, std::function<bool(const QString&)> answered);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void open(const QString& title, const QString& placeholder);
    void filter();
    void place();
    void accept(int row);
    void dismiss();
    bool handle(const QKeyEvent& key);

    Label* title_;
    QLineEdit* query_;
    QListWidget* list_;
    Label* nothing_;
    std::vector<Pick> picks_;
    Keys keys_ = Keys::Filter;
    std::function<bool(const QString&)> answered_;
    QPointer<QWidget> returnTo_;
};

} // namespace standfast::ui
