#include <fmt/core.h>

#include <algorithm>

#include "world/analysis/planning/operators/operators.h"
#include "world/analysis/wording.h"
#include "world/model/contains.h"
#include "world/play/trade.h"

namespace world::planning {
namespace {

/// The least that the condition lets a player pay.
int least_payment(const Condition& condition) {
  int least = 1;
  each_required(condition, [&](const Condition& test, bool positive) {
    const auto* number = std::get_if<when::Number>(&test.test);
    least = std::max(least, positive && number != nullptr ? number->least : 0);
  });
  return least;
}

class CreatureOperators : public Operators {
 public:
  using Operators::Operators;

  void add_creature(int token) {
    const CreatureKind& kind = things_.creature(token);
    const Scene scene = scene_of(token);
    add_verbs(kind.triggers, scene, nullptr);
    add_fight(token);
    add_talk(token);
    add_gifts(token);
    const Test present = things_.present(token, scene.at);
    for (const Trigger* trigger : t_.triggers_for({verb::kPay}, scene)) {
      const int gold = least_payment(trigger->condition);
      add_deed(
          scene.at,
          {present, t_.has_gold(gold), t_.would_fire({.verb = verb::kPay, .only = trigger}, scene)},
          {t_.fire({verb::kPay}, Scene(scene), kFail), things_.add_gold(-gold, nullptr)},
          topic_of(verb::kPay, kind_of(token)), "pay " + name_of_token(token));
    }
    if (kind.shop) {
      add_shop(*kind.shop, token);
    }
  }

 private:
  void add_shop(const Shop& shop, int keeper) {
    const int room = task_.tokens[keeper].home;
    const Test present = things_.present(keeper, room);
    for (const ItemId ware : shop.sells) {
      const ItemKind& kind = world_.items.at(ware);
      Codes taken;
      for (const int token : things_.of(ware)) {
        taken.push_back(b_.require(b_.any({things_.held(token), kind.gold > 0 ? kMaybe : kNever}),
                                   t_.fire({verb::kTake}, Scene::in(room, token))));
      }
      if (!taken.empty() && kind.carry != Carry::Never) {
        add_deed(
            room,
            {present, t_.has_gold(price_in(shop, kind)),
             kind.carry == Carry::Hand ? things_.hand_is_free() : kAlways},
            {things_.add_gold(-price_in(shop, kind), nullptr), things_.make(ware, std::nullopt),
             kind.answers_to(verb::kTake) ? b_.either(taken) : kNothing},
            topic_of("buy", ware.value), "buy " + the(kind.noun));
      }
    }
    for (const auto& [id, tokens] : task_.items) {
      const ItemKind& kind = world_.items.at(id);
      for (const int token : offer_for(shop, kind) > 0 ? tokens : std::vector<int>()) {
        const Code sold = b_.limit(t_.times_left(token),
                                   b_.sequence({things_.destroy(token, room),
                                                things_.add_gold(offer_for(shop, kind), &shop)}));
        add_deed(room, {present, things_.held(token), things_.is_empty(token)},
                 {after_taking_off(token, sold)}, topic_of("sell", id.value),
                 "sell " + the(kind.noun));
      }
    }
  }

  void add_gifts(int taker) {
    const Scene scene = scene_of(taker);
    const Test present = things_.present(taker, scene.at);
    const Stimulus offered{.verb = verb::kGive, .with = kind_of(taker)};
    const bool takes_gifts = !t_.triggers_for(offered, scene).empty();
    for (const auto& [id, tokens] : task_.items) {
      const Stimulus received{.verb = verb::kGive, .with = id.value};
      for (const int token : takes_gifts || world_.items.at(id).answers_to(verb::kGive)
                                 ? tokens
                                 : std::vector<int>()) {
        Scene givers = Scene::in(scene.at, token);
        const Test wanted =
            b_.any({t_.would_fire(offered, givers), t_.would_fire(received, scene)});
        if (wanted == kNever || !things_.is_portable(token)) {
          continue;
        }
        const Code by_item = t_.fire(offered, givers);
        Scene takers = givers;
        takers.token = taker;
        takers.room = takers.at;
        const Code by_creature = t_.fire(received, takers);
        add_deed(scene.at, {present, things_.held(token), wanted},
                 {b_.limit(t_.times_left(token),
                           b_.sequence({by_item, by_creature,
                                        things_.use_up(token, takers.at,
                                                       b_.sequence({by_item, by_creature}))}))},
                 topic_of(verb::kGive, id.value, kind_of(taker)),
                 "give " + name_of_token(token) + " to " + name_of_token(taker));
      }
    }
    add_deed(scene.at, {present, b_.maybe(kAnyOldThing), t_.survey.has_trifles ? kAlways : kNever},
             {t_.fire({.verb = verb::kGive, .with = 0}, Scene(scene))},
             topic_of(verb::kGive, 0, kind_of(taker)), "give something to " + name_of_token(taker));
  }

  Test can_hurt(const CreatureKind& kind) {
    Tests ways{t_.survey.yields_to_bare_hands(kind) ? kAlways : kNever};
    for (const auto& [id, tokens] : task_.items) {
      for (const int token :
           t_.survey.is_weapon_against(world_.items.at(id), kind) ? tokens : std::vector<int>()) {
        ways.push_back(things_.held(token));
      }
    }
    for (const CreatureId pet : kind.stats.hp > 0 ? t_.survey.tamed : IdSet<CreatureId>()) {
      ways.push_back(b_.is_set(b_.variable({Sort::Pet, pet.value})));
    }
    return b_.any(ways);
  }

  void add_fight(int token) {
    const CreatureKind& kind = things_.creature(token);
    const Scene scene = scene_of(token);
    const std::string name = name_of_token(token);
    const Topic attack = topic_of(verb::kAttack, kind_of(token));
    const Test fighting = t_.may_be_fighting(token, scene.at);
    // No loss is looked for after these, since a round goes on to its end.
    add({Kind::Deed, scene.at, t_.may_attack(kind) ? things_.present(token, scene.at) : kNever,
         t_.provoke(token, scene.at), attack, "attack " + name});
    const bool is_pet =
        t_.survey.tamed.contains(task_.tokens[token].creature) && things_.is_plenty(token);
    const Test is_armed = is_pet ? kAlways : can_hurt(kind);
    add({Kind::Deed, scene.at, b_.all({fighting, is_armed, t_.is_prudent_to_fight(kind)}),
         t_.kill(token, true), attack, "kill " + name});
    add({Kind::Deed, scene.at,
         b_.only_if(b_.all({fighting, is_armed, t_.is_prudent_to_fight(kind)}), kInAFight),
         t_.wound(token), attack, "wound " + name});
    Scene striking = scene;
    striking.may_aim = true;
    Codes blows{t_.fire({verb::kRound}, Scene(scene)), t_.run(kind.on_hit, Scene(striking)),
                t_.may_fall()};
    std::vector<SkillId> skills = kind.skills;
    for (const Phase& phase : kind.phases) {
      skills.insert(skills.end(), phase.skills.begin(), phase.skills.end());
    }
    for (const SkillId skill : skills) {
      blows.push_back(t_.run(world_.skills.at(skill).effects, Scene(striking)));
    }
    for (const Code blow : blows) {
      add({Kind::Deed, scene.at, b_.only_if(fighting, kInAFight), blow, attack, "fight " + name});
    }
    if (const Code seen = t_.fire({verb::kWitness}, Scene(scene)); seen != kNothing) {
      add({Kind::Event, scene.at,
           b_.only_if(b_.all({things_.present(token, scene.at), t_.may_be_fighting(scene.at)}),
                      kInAFight),
           seen, 0, "a fight before " + name});
    }
  }

  /// Whether the node's replies may be on offer; or, as code, that they now are.
  Var node_variable(NodeId node, int token) {
    return task_.is_alone() ? b_.variable({Sort::Node})
                            : b_.variable({Sort::Node, node.value, kind_of(token)});
  }

  int node_value(NodeId node, int token) {
    const NodeId whose{node.value ^ kind_of(token)};
    if (task_.is_alone() && !contains(task_.nodes, whose)) {
      task_.nodes.add(whose);
    }
    return task_.is_alone()
               ? 1 + static_cast<int>(std::find(task_.nodes.begin(), task_.nodes.end(), whose) -
                                      task_.nodes.begin())
               : 1;
  }

  Code visit(const Dialogue& dialogue, NodeId id, int token) {
    return b_.shared({routine_named("node", token), id.value}, [&] {
      NodeId offers = id;
      for (std::size_t hops = 0;
           dialogue.nodes.at(offers).replies_of && hops < dialogue.nodes.size(); ++hops) {
        offers = dialogue.nodes.at(offers).replies_of;
      }
      return b_.sequence({t_.run(dialogue.nodes.at(id).effects, scene_of(token)),
                          dialogue.nodes.at(offers).replies.empty()
                              ? kNothing
                              : b_.set(node_variable(offers, token), node_value(offers, token))});
    });
  }

  /// `code`, unless what came before it has ended the conversation.
  Code if_still_talking(int token, bool may_be_upset, Code code) {
    return b_.when(b_.all({things_.present(token, kHere), may_be_upset ? kMaybe : kAlways}), code);
  }

  void add_talk(int token) {
    const CreatureKind& kind = things_.creature(token);
    const Scene scene = scene_of(token);
    const std::string name = name_of_token(token);
    const Test present = things_.present(token, scene.at);
    const Code hang_up = task_.is_alone() && !world_.dialogues.empty()
                             ? b_.set(b_.variable({Sort::Node}), 0)
                             : kNothing;
    bool has_steps = false;
    t_.each_step(task_.tokens[token].creature,
                 [&](QuestId /*id*/, int /*number*/) { has_steps = true; });
    // A quest's reward may have moved the hero.
    const Code answered =
        b_.sequence({has_steps ? t_.review_quests(task_.tokens[token].creature) : kNothing,
                     t_.fire({verb::kTalk}, has_steps ? Scene::in(kHere, token) : Scene(scene))});
    Code opened = kNothing;
    if (const Dialogue* dialogue = find_in(world_.dialogues, kind.dialogue)) {
      for (auto start = dialogue->starts.rbegin(); start != dialogue->starts.rend(); ++start) {
        opened =
            b_.when(t_.holds(start->first, scene), visit(*dialogue, start->second, token), opened);
      }
      add_replies(*dialogue, token, hang_up);
    }
    if (answered != kNothing || opened != kNothing) {
      add_deed(scene.at, {present},
               {hang_up, answered,
                answered == kNothing ? opened : if_still_talking(token, true, opened)},
               topic_of(verb::kTalk, kind_of(token)), "talk to " + name);
    }
  }

  void add_replies(const Dialogue& dialogue, int token, Code hang_up) {
    const Scene scene = scene_of(token);
    for (const NodeId id : sorted_ids(dialogue.nodes)) {
      for (const Reply& reply : dialogue.nodes.at(id).replies) {
        const Var spent = reply.once ? t_.spent(reply.id, reply.list) : kNone;
        const Test is_fresh = reply.once ? b_.is(spent, 0) : kAlways;
        Scene paying = scene;
        paying.purse = Translator::gold_needed(reply.condition);
        const Code effects =
            b_.limit(reply.once ? Tests{is_fresh} : Tests(), t_.run(reply.effects, paying));
        const Code next = reply.next ? visit(dialogue, reply.next, token) : kNothing;
        add_deed(scene.at,
                 {b_.is(node_variable(id, token), node_value(id, token)),
                  things_.present(token, scene.at), is_fresh, t_.holds(reply.condition, scene)},
                 {hang_up, b_.set(spent, 1), effects,
                  effects == kNothing ? next
                                      : if_still_talking(token, t_.may_upset(reply.effects), next)},
                 topic_of("answer", reply.id.value),
                 fmt::format("answer {} with {}", name_of_token(token), quote(reply.text)));
      }
    }
  }
};

}  // namespace

void add_creature_operators(Translator& translator, int token) {
  CreatureOperators(translator).add_creature(token);
}

}  // namespace world::planning
