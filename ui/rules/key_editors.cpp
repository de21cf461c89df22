#include "ui/rules/key_editors.h"

#include "base/lookup.h"
#include "rulefile/rule_edits.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QWidget>

namespace standfast::ui {

namespace {

void setOrRemove(RuleDraft& draft, const PartPath& key, const std::string& toml) {
    draft.edit([&](RuleText& file) { toml.empty() ? file.remove(key) : file.set(key, toml); });
}

QComboBox* listOf(const QString& name, const KeyEditors::Options& options, const std::string& current) {
    QComboBox* list = makeList(name);
    fillList(*list, options, current);
    return list;
}

QCheckBox* boxOf(const QString& name, bool on) {
    auto* box = new QCheckBox(asCaption(toQString(shortened(name.toStdString(), 40))));
    box->setAccessibleName(name);
    box->setChecked(on);
    return box;
}

QString textOfKey(const PartPath& key) {
    QStringList steps;
    for (const auto& step : key) {
        steps << (std::holds_alternative<int>(step) ? QString::number(std::get<int>(step))
                                                    : toQString(std::get<std::string>(step)));
    }
    return "/" + steps.join('/');
}

} // namespace

std::string tomlOfSource(const std::string& source) {
    const std::optional<int> whole = wholeNumber(source);
    const Value plain = source == "yes" || source == "no" ? Value(source == "yes") : Value(source);
    return tomlOf(whole ? Value(*whole) : plain);
}

void fillList(QComboBox& list, const KeyEditors::Options& options, const std::string& current) {
    list.clear();
    list.setPlaceholderText(toQString(current));
    for (const auto& [id, label] : options) {
        list.addItem(label, toQString(id));
    }
    list.setCurrentIndex(list.findData(toQString(current)));
    list.view()->setMinimumWidth(std::min(scaled(420), list.view()->sizeHintForColumn(0) + scaled(30)));
}

QWidget* forKey(QWidget* control, const PartPath& key) {
    control->setProperty("key", textOfKey(key));
    return control;
}

QWidget* controlFor(const QWidget& form, PartPath key) {
    for (const QList<QWidget*> all = form.findChildren<QWidget*>(); !key.empty(); key.pop_back()) {
        const auto found = std::ranges::find(all, textOfKey(key),
                                             [](const QWidget* each) { return each->property("key").toString(); });
        if (found != all.end()) {
            return *found;
        }
    }
    return nullptr;
}

std::string KeyEditors::sourceAt(const PartPath& key) const {
    const Value value = file().value(key);
    if (std::holds_alternative<bool>(value)) {
        return asFlag(value) ? "yes" : "no";
    }
    return std::holds_alternative<int>(value) ? tomlOf(value) : toQString(asText(value)).simplified().toStdString();
}

void KeyEditors::setSource(const PartPath& key, const std::string& source) const {
    setOrRemove(*draft_, key, source.empty() ? "" : tomlOfSource(source));
}

QLineEdit* KeyEditors::field(const PartPath& key, const QString& name, const QString& hint, const QString& shown,
                             const std::function<std::string(const std::string&)>& asToml) const {
    QLineEdit* editor = makeField(name, hint);
    forKey(editor, key);
    editor->setText(shown);
    editor->setCursorPosition(0);
    editor->setToolTip(asTip(hint));
    QObject::connect(editor, &QLineEdit::textEdited, draft_, [draft = draft_, key, asToml](const QString& typed) {
        setOrRemove(*draft, key, typed.trimmed().isEmpty() ? "" : asToml(typed.trimmed().toStdString()));
    });
    return editor;
}

QWidget* KeyEditors::text(const PartPath& key, const QString& name, const QString& hint) const {
    return field(key, name, hint, toQString(asText(file().value(key))).simplified(),
                 [](const std::string& typed) { return tomlOf(Value(typed)); });
}

QWidget* KeyEditors::withNames(QLineEdit* editor, bool inBraces) const {
    auto* names = new Button(QString(), Button::Shape::List);
    names->setAccessibleName(QObject::tr("Names for: %1").arg(editor->accessibleName()));
    names->setToolTip(asTip(QObject::tr("Put in one of the rules’ own names")));
    QObject::connect(names, &Button::clicked, editor, [self = *this, editor, names, inBraces] {
        auto* menu = new QMenu(names);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const Glossary glossary = self.glossary();
        for (const Term& term : glossary.terms()) {
            if (term.kind == Kind::Count || (inBraces && term.kind != Kind::Flag)) {
                const QString after = term.kind == Kind::Link ? ".name" : "";
                menu->addAction(asCaption(toQString(term.label)), editor,
                                [editor, inBraces, label = QString(toQString(term.label) + after)] {
                                    const QString sum = editor->text().trimmed();
                                    const bool open = sum.isEmpty() || QString("+-−*×/(,").contains(sum.back());
                                    editor->end(false);
                                    editor->insert(inBraces ? " {" + label + "}" : (open ? " " : " + ") + label);
                                    editor->setFocus();
                                });
            }
        }
        menu->popup(names->mapToGlobal(names->rect().bottomLeft()));
    });
    QWidget* both = wrapLayout(makeRow(0, {editor, names}));
    both->setProperty("caption", editor->accessibleName());
    return both;
}

QWidget* KeyEditors::wording(const PartPath& key, const QString& name, const QString& hint) const {
    return withNames(
        field(key, name, hint, toQString(glossary().wordsOfText(sourceAt(key))),
              [self = *this](const std::string& typed) { return tomlOf(Value(self.glossary().sourceOfText(typed))); }),
        true);
}

QWidget* KeyEditors::expression(const PartPath& key, const QString& name, const QString& hint) const {
    return withNames(
        field(key, name, hint, toQString(glossary().wordsOf(sourceAt(key))),
              [self = *this](const std::string& typed) { return tomlOfSource(self.glossary().sourceOf(typed)); }),
        false);
}

QWidget* KeyEditors::label(const PartPath& part, const QString& name, bool followed) const {
    const std::string title = titleOf(file(), part);
    QLineEdit* editor = field(part / "label", name, toQString(title), toQString(title),
                              [](const std::string& typed) { return tomlOf(Value(typed)); });
    QObject::connect(
        editor, &QLineEdit::editingFinished, draft_, [draft = draft_, editor, followed, part, was = title]() mutable {
            if (const std::string is = editor->text().trimmed().toStdString(); followed && !is.empty() && is != was) {
                draft->edit([&](RuleText& text) {
                    text.remove(part / "term"); // Its short word in the sum was for the old name.
                    followRename(text, std::exchange(was, is), is);
                });
            }
        });
    return editor;
}

QWidget* KeyEditors::numbers(const PartPath& key, const QString& name, const QString& hint) const {
    return field(key, name, hint, toQString(join(file().texts(key), ", ")), [](const std::string& typed) {
        std::vector<std::string> items;
        for (const std::string& item : split(replaced(typed, " ", ","), ',')) {
            const std::optional<int> whole = wholeNumber(item);
            items.push_back(item.empty() ? "" : tomlOf(whole ? Value(*whole) : Value(item)));
        }
        return "[" + join(items, ", ") + "]";
    });
}

QWidget* KeyEditors::number(const PartPath& key, const QString& name, int otherwise) const {
    QSpinBox* editor = makeNumber(name, -9999, 9999, file().has(key) ? asNumber(file().value(key)) : otherwise);
    editor->setMaximumWidth(scaled(90));
    QObject::connect(editor, &QSpinBox::valueChanged, draft_,
                     [draft = draft_, key](int value) { setOrRemove(*draft, key, std::to_string(value)); });
    return forKey(editor, key);
}

QWidget* KeyEditors::flag(const PartPath& key, const QString& name, const std::string& toml) const {
    QCheckBox* box = boxOf(name, file().has(key) && file().value(key) != Value(false));
    QObject::connect(box, &QCheckBox::toggled, draft_,
                     [draft = draft_, key, toml](bool on) { setOrRemove(*draft, key, on ? toml : ""); });
    return forKey(box, key);
}

QWidget* KeyEditors::listed(const PartPath& key, const std::string& id, const QString& name) const {
    QCheckBox* box = boxOf(name, contains(file().texts(key), id));
    QObject::connect(box, &QCheckBox::toggled, draft_, [draft = draft_, key, id](bool on) {
        draft->edit([&](RuleText& text) { setListed(text, key, id, on); });
    });
    return box;
}

QWidget* KeyEditors::pick(const PartPath& key, const QString& name, const Options& options) const {
    QComboBox* list = listOf(name, options, asText(file().value(key)));
    QObject::connect(list, &QComboBox::activated, draft_, [draft = draft_, key, options](int index) {
        const std::string& id = options.at(index).first;
        setOrRemove(*draft, key, id.empty() ? "" : tomlOf(Value(id)));
    });
    return forKey(list, key);
}

QWidget* KeyEditors::pick(const std::string& current, const QString& name, const Options& options,
                          const std::function<void(RuleText&, const std::string&)>& change) const {
    QComboBox* list = listOf(name, options, current);
    QObject::connect(list, &QComboBox::activated, draft_, [self = *this, current, options, change](int index) {
        if (const std::string& id = options.at(index).first;
            id != current && self.draft_->edit([&](RuleText& text) { change(text, id); })) {
            self.reshaped_();
        }
    });
    return list;
}

QWidget* KeyEditors::button(const QString& caption, const QString& name, const Change& change) const {
    Button* made = makeButton(caption, Button::Shape::Link, [self = *this, change] {
        if (self.draft_->edit(change)) {
            self.reshaped_();
        }
    });
    made->setAccessibleName(name);
    made->setToolTip(asTip(name));
    return made;
}

} // namespace standfast::ui
