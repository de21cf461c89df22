#include "ui/campaign/forces_model.h"
#include "ui/history/history_model.h"
#include "ui/player.h"
#include "ui/roster/roster_model.h"
#include "ui/theme/role.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTest>

#include <QPointer>
#include <algorithm>
#include <cmath>

namespace standfast::test {
namespace {

using testing::HasSubstr;

class Appearance : public Player {
public:
    [[nodiscard]] QList<QWidget*> visibleWidgets() const {
        QList<QWidget*> all = window->findChildren<QWidget*>();
        all.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return all;
    }

    void expectNothingCutOff() const {
        EXPECT_EQ(window->size(), QSize(1366, 768));
        for (const QWidget* widget : visibleWidgets()) {
            const std::string name = std::string(widget->metaObject()->className()) + " " +
                                     widget->property("text").toString().toStdString();
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (const auto* scroller = qobject_cast<const QScrollArea*>(widget)) {
                EXPECT_EQ(scroller->horizontalScrollBar()->maximum(), 0) << "scrolls sideways";
            } else if (label != nullptr && !label->text().isEmpty() && ui::roleOf(label) != ui::Role::Key) {
                EXPECT_GE(label->height(),
                          label->wordWrap() ? label->heightForWidth(label->width()) : label->sizeHint().height())
                    << name;
                EXPECT_GE(label->width(), label->minimumSizeHint().width()) << name;
            } else if (qobject_cast<const QAbstractButton*>(widget) != nullptr && widget->layout() == nullptr) {
                EXPECT_GE(widget->width(), widget->sizeHint().width()) << name;
            } else {
                continue;
            }
            EXPECT_TRUE(widget->parentWidget()->rect().contains(widget->geometry())) << name << " overhangs";
        }
    }

    /// Goes through the first screen and each sample, with a test rolled, an entry open and a dialog up.
    void tour(const std::function<void()>& look) {
        look();
        for (const char* sample : {"Moonfleet Cove", "The Road to Fort Anne", "Hook’s Bridge", "The Cornfield"}) {
            SCOPED_TRACE(sample);
            openSample(sample);
            for (const char* keys : {"U Space", "G Space", "F6", "Esc Esc F2", "Esc Ctrl+,"}) {
                SCOPED_TRACE(keys);
                press(keys);
                look();
            }
            press("Esc Ctrl+W");
        }
        openSample("The War of the Lakes");
        for (const char* keys : {"Ctrl+3 Down", "Ctrl+A F2", "Esc Ctrl+Shift+Return Return Return 2", "Esc Ctrl+I",
                                 "Esc Ctrl+Shift+P", "Esc Ctrl+2", "V", "V", "V", "V", "V", "Ctrl+5", "D", "E Return",
                                 "Esc C 1 2", "Esc Ctrl+4", "F2", "Down Down Down"}) {
            SCOPED_TRACE(keys);
            press(keys);
            look();
        }
    }
};

class TextSizes : public Appearance, public testing::WithParamInterface<int> {};

TEST_P(TextSizes, NothingIsCutOff) {
    for (int percent = 100; percent != GetParam(); percent += GetParam() > 100 ? 10 : -10) {
        press(GetParam() > 100 ? "Ctrl+=" : "Ctrl+-");
    }
    EXPECT_EQ(ui::scaled(140), 10 * qRound(0.14 * GetParam()));
    tour([this] { expectNothingCutOff(); });
}

INSTANTIATE_TEST_SUITE_P(Percent, TextSizes, testing::Values(80, 100, 120, 150, 200));

TEST_F(Appearance, EveryControlHasAnAccessibleName) {
    tour([this] {
        for (const QWidget* widget : visibleWidgets()) {
            const QWidget* parent = widget->parentWidget();
            const bool isPart = widget->inherits("QHeaderView") ||
                                qobject_cast<const QAbstractSpinBox*>(parent) != nullptr ||
                                qobject_cast<const QComboBox*>(parent) != nullptr;
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (!isPart &&
                (button != nullptr || widget->inherits("QLineEdit") || widget->inherits("QAbstractSpinBox") ||
                 widget->inherits("QComboBox") || widget->inherits("QAbstractItemView"))) {
                EXPECT_NE(widget->accessibleName() + (button != nullptr ? button->text() : ""), "")
                    << widget->metaObject()->className();
            }
        }
    });
}

TEST_F(Appearance, TabReachesEveryControl) {
    tour([this] {
        const QPointer<QWidget> start = QApplication::focusWidget();
        const QWidget* front = QApplication::activeWindow();
        QList<QWidget*> left = visibleWidgets();
        left.removeIf([&](const QWidget* widget) {
            return widget->window() != front || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                   widget->focusProxy() != nullptr;
        });
        ASSERT_FALSE(left.empty());
        constexpr int linksInAPage = 40;
        for (auto tabs = (2 * left.size()) + linksInAPage; tabs > 0 && !left.empty(); --tabs) {
            press("Tab");
            left.removeAll(QApplication::focusWidget());
        }
        for (const QWidget* widget : left) {
            ADD_FAILURE() << widget->metaObject()->className() << " " << widget->accessibleName().toStdString();
        }
        if (start != nullptr) {
            start->setFocus();
        }
    });
}

TEST_F(Appearance, APlayersMarkupStaysText) {
    const std::string name = "<img src=x><h1>Tom</h1> %1 & " + std::string(120, 'W');
    openAfter({"add \"" + name + "\" --rules bottle --side <i>A bottle=3",
               "test nerve --who c1 modifier=1 reason=<u>fog --dice 1"});
    EXPECT_EQ(read("outcome"), name + " stays in cover");
    EXPECT_EQ(qobject_cast<QLabel*>(control("outcome"))->textFormat(), Qt::PlainText);
    press("F6");
    EXPECT_THAT(read("The open entry"), testing::AllOf(HasSubstr(name), HasSubstr("<u>fog")));
    const auto* roster = qobject_cast<QAbstractItemView*>(control("Roster"))->model();
    EXPECT_THAT(roster->index(1, 0).data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;h1&gt;"));
    expectNothingCutOff();
}

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF())) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

TEST_F(Appearance, BothThemesAreLegibleAndThemeSizeAndLayoutAreRemembered) {
    openSample("Moonfleet Cove");
    for (const char* theme : {"light theme", "dark theme"}) {
        command(theme);
        const ui::Colours& colours = ui::Colours::current();
        for (const QColor& ink :
             {colours.text, colours.muted, colours.link, colours.good, colours.caution, colours.bad}) {
            EXPECT_GE(contrast(ink, colours.card), 4.5) << theme << " " << ink.name().toStdString();
        }
    }
    press("Ctrl+-");
    window->resize(1200, 700);
    processEvents();
    const auto splitter = [&] { return window->campaign()->play().findChild<QSplitter*>(); };
    QTest::mousePress(splitter()->handle(1), Qt::LeftButton);
    QTest::mouseMove(splitter()->handle(1), splitter()->handle(1)->rect().center() + QPoint(60, 0));
    QTest::mouseRelease(splitter()->handle(1), Qt::LeftButton);
    const QList<int> sizes = splitter()->sizes();
    EXPECT_GT(sizes[0], sizes[2]);
    ui::applyTheme(false, 100);

    reopen("Moonfleet Cove");
    EXPECT_LT(window->grab().toImage().pixelColor(4, 400).lightness(), 60);
    EXPECT_EQ(QApplication::font().pixelSize(), 13);
    EXPECT_EQ(window->size(), QSize(1200, 700));
    EXPECT_EQ(splitter()->sizes(), sizes);
}

TEST_F(Appearance, TheModelsKeepQtsContract) {
    openSample("The Road to Fort Anne");
    constexpr auto fatal = QAbstractItemModelTester::FailureReportingMode::Fatal;
    const QAbstractItemModelTester roster(window->findChild<ui::RosterModel*>(), fatal);
    const QAbstractItemModelTester history(window->findChild<ui::HistoryModel*>(), fatal);
    press("Ctrl+3 Ctrl+1");
    const QAbstractItemModelTester forces(window->findChild<ui::ForcesModel*>(), fatal);
    press("Space Ctrl+D Del Ctrl+Z Ctrl+Z Ctrl+Return");
    type("/bearn");
    EXPECT_EQ(rows("Roster").size(), 2U);
    press("Return Space Ctrl+F");
    type("BEARN");
    EXPECT_THAT(rows("History"),
                testing::ElementsAre(HasSubstr("facing Régiment de Béarn"), testing::StartsWith("Régiment de Béarn")));
}

} // namespace
} // namespace standfast::test
