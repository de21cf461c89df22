#include "ui/scenario/aims_dialog.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_box.h"
#include "ui/widgets/wide_dialog.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <set>

namespace standfast::ui {

namespace {

class AimsDialog : public WideDialog {
    Q_DECLARE_TR_FUNCTIONS(AimsDialog)

public:
    AimsDialog(Document& document, QWidget* parent)
        : WideDialog(tr("Objectives, break points and briefings"), tr("Cancel"), parent), document_(&document),
          was_(document.state().battle) {
        auto* body = makeRow(10, {makeAims(), makeBriefings()});
        body->setStretch(0, 1);
        body->setStretch(1, 1);
        setBody(wrapLayout(body));
        addMainButton(tr("Save"), [this] { save(); });
        resize(size().boundedTo({scaled(1100), scaled(660)}));
        rows_.back().name->setFocus();
    }

    void reject() override {
        if (const PlanBattle changes = plan();
            (!changes.objectives.empty() || !changes.briefs.empty()) && !std::exchange(warned_, true)) {
            tell(tr("Your changes are not saved yet. Save them, or cancel again to drop them."), Tone::Caution);
        } else {
            WideDialog::reject();
        }
    }

private:
    struct Row {
        Objective was; ///< With no name, for a new one.
        QLineEdit* name;
        QSpinBox* points;
        QComboBox* holder;
    };

    struct Briefing {
        SideId side;
        TextBox* text;
        QSpinBox* breakPoint; ///< Null for what all are told.
    };

    /// The last row is always empty, and typing in it brings another.
    void addRow(const Objective& objective) {
        const int place = static_cast<int>(rows_.size()) + 1;
        const Row& row =
            rows_.emplace_back(Row{objective, makeField(tr("Objective %1").arg(place), tr("Such as: The bridge")),
                                   makeNumber(tr("Points %1").arg(place), 0, maxObjectivePoints, objective.points),
                                   makeList(tr("Holder %1").arg(place))});
        row.name->setMaxLength(maxLineLength);
        row.name->setText(toQString(objective.name));
        row.holder->addItem(tr("No one"), 0);
        for (const Side& side : document_->state().sides) {
            row.holder->addItem(toQString(side.name), static_cast<int>(side.id));
        }
        row.holder->setCurrentIndex(row.holder->findData(static_cast<int>(objective.holder)));
        QWidget* previous = place > 1 ? rows_[place - 2].holder : nullptr;
        int column = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{row.name, row.points, row.holder}) {
            grid_->addWidget(part, place, column++);
            if (previous != nullptr) {
                setTabOrder(previous, part);
            }
            previous = part;
        }
        connect(row.name, &QLineEdit::textEdited, this, [this, place] {
            if (place == std::ssize(rows_) && rows_.size() < maxObjectives) {
                addRow({});
            }
        });
    }

    QWidget* makeAims() {
        QWidget* objectives = wrapLayout(grid_);
        grid_->setContentsMargins(0, 0, 0, 0);
        grid_->setColumnStretch(0, 5);
        grid_->setColumnStretch(2, 3);
        int column = 0;
        for (const QString& heading : {tr("OBJECTIVE"), tr("POINTS"), tr("HELD BY")}) {
            grid_->addWidget(new Label(heading, Role::Heading), 0, column++);
        }
        for (const Objective& each : was_.objectives) {
            addRow(each);
        }
        addRow({});
        QFormLayout* form = makeForm();
        last_ = makeNumber(tr("Last turn"), 0, 9999, was_.lastTurn);
        last_->setSpecialValueText(tr("none"));
        form->addRow(new Label(last_->accessibleName()), last_);
        briefings_.push_back({SideId{}, new TextBox, nullptr});
        for (const Side& side : document_->state().sides) {
            QSpinBox* share =
                makeNumber(tr("Break point of %1").arg(toQString(side.name)), 0, 100, was_.briefOf(side.id).breakPoint);
            share->setSpecialValueText(tr("none"));
            share->setSuffix(tr("% lost"));
            share->setSingleStep(5);
            form->addRow(new Label(share->accessibleName()), share);
            briefings_.push_back({side.id, new TextBox, share});
        }
        auto* all = makeColumn(10, {objectives, new Label(tr("To remove an objective, clear its name."), Role::Small),
                                    makeRule(), wrapLayout(form)});
        all->addStretch(1);
        return cardOf(makeColumn(0, {makeScroller(wrapLayout(all))}));
    }

    QWidget* makeBriefings() {
        auto* all = makeColumn(6);
        for (const Briefing& each : briefings_) {
            const bool forAll = each.side == SideId{};
            const QString name = toQString(document_->state().nameOf({each.side}));
            each.text->setAccessibleName(forAll ? tr("Briefing for all") : tr("Briefing for %1").arg(name));
            each.text->setPlaceholderText(forAll ? tr("What every player is told") : tr("What only this side is told"));
            each.text->setPlainText(toQString(was_.briefOf(each.side).text));
            each.text->setTabChangesFocus(true);
            each.text->setMinimumHeight(scaled(70));
            each.text->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
            all->addWidget(new Label(each.text->accessibleName().toUpper(), Role::Heading));
            all->addWidget(each.text, 1);
        }
        return cardOf(makeColumn(0, {makeScroller(wrapLayout(all))}));
    }

    /// Only what was changed here.
    [[nodiscard]] PlanBattle plan() const {
        PlanBattle changes{.lastTurn = last_->value() == was_.lastTurn ? std::nullopt : std::optional(last_->value())};
        for (const Row& row : rows_) {
            const Objective now{row.name->text().simplified().toStdString(), row.points->value(),
                                SideId{row.holder->currentData().toInt()}, row.was.sector};
            if (now.name.empty() && !row.was.name.empty()) {
                changes.objectives.push_back({.name = row.was.name, .removes = true});
            } else if (!now.name.empty() && row.was.name.empty()) {
                changes.objectives.push_back({now.name, now.points, now.holder});
            } else if (!now.name.empty() && now != row.was) {
                changes.objectives.push_back({row.was.name, now.points, now.holder, now.name});
            }
        }
        for (const Briefing& each : briefings_) {
            const Brief now{each.side, each.text->toPlainText().trimmed().toStdString(),
                            each.breakPoint != nullptr ? each.breakPoint->value() : 0};
            if (now != was_.briefOf(each.side)) {
                changes.briefs.push_back({now.side, now.text, now.breakPoint});
            }
        }
        return changes;
    }

    void save() {
        std::set<std::string> names;
        for (const Row& row : rows_) {
            if (const std::string name = row.name->text().simplified().toStdString();
                !name.empty() && !names.insert(folded(name)).second) {
                refuse("Two objectives are called {}. Give one another name.", inQuotes(name));
            }
        }
        orRefuse(document_->perform(plan()));
    }

    Document* document_;
    BattleState was_;
    QGridLayout* grid_ = new QGridLayout;
    std::vector<Row> rows_;
    std::vector<Briefing> briefings_;
    QSpinBox* last_ = nullptr;
    bool warned_ = false;
};

} // namespace

void openAimsDialog(Document& document, QWidget* parent) {
    (new AimsDialog(document, parent))->open();
}

} // namespace standfast::ui
