#include "world/keys/keys.h"

namespace world::keys {

constexpr auto kTranslatedNameKeys = std::to_array<Key>({
    {"name", kText, kRequired, "The name in this language."},
    {"gender", kText, "", "Its grammatical gender, as the language's messages spell it."},
    {"forms", by_id(kText), "",
     "Other forms of the name, such as its cases, each under the name of the form."},
    {"keywords", list_of(kText), "", "More words by which players can name it."},
});
const Shape kTranslatedName{"translated-name", "a translated name", {kTranslatedNameKeys}};

constexpr auto kTranslatedVerbKeys = std::to_array<Key>({
    {"words", list_of(kText), "", "What players type for the verb."},
    {"you", kText, "", "What the acting hero is told. It may contain {actor} and {item}."},
    {"other", kText, "", "What others in the room are told. It may contain {actor} and {item}."},
});
const Shape kTranslatedVerb{"translated-verb", "a translated verb", {kTranslatedVerbKeys}};

constexpr std::array kTextOrNameTypes{kText, object(kTranslatedName)};
constexpr Union kTextOrName{"text-or-name", kTextOrNameTypes};

constexpr auto kTranslationKeys = std::to_array<Key>({
    {"texts", by_id(kText), "", "The translation of each text, under the original."},
    {"names", by_id(either(kTextOrName)), "", "The translation of each name, under the original."},
    {"verbs", by_id(object(kTranslatedVerb)), "",
     "The translation of each of the world's own verbs."},
    {"phrases", by_id(either(kIds)), "",
     "What players can say or type for each phrase, under the original."},
});
const Shape kTranslation{"translation", "a translation", {kTranslationKeys}};

}  // namespace world::keys
