#include "mud/host/reloader.h"

#include <malloc.h>

#include <algorithm>
#include <utility>

#include "mud/base/jobs.h"
#include "mud/host/findings.h"
#include "mud/host/server.h"
#include "net/worker.h"

namespace mud {
namespace {

void free_worlds(std::vector<std::shared_ptr<const world::World>>& worlds) {
  if (!worlds.empty()) {
    worlds.clear();
    malloc_trim(0);  // The allocator would keep what the old world and the loading took.
  }
}

/// 0 for none.
std::uint64_t version_of(const std::shared_ptr<const world::World>& world) {
  return world ? world->fingerprint : 0;
}

Demands demands_in(const Findings& findings, std::uint64_t fingerprint) {
  Demands demands{fingerprint,
                  findings.needs_party ? std::max<std::size_t>(2, findings.heroes()) : 1};
  for (const Findings::Walkthrough& win :
       findings.losers.empty() ? std::span<const Findings::Walkthrough>() : findings.walkthroughs) {
    demands.line_ups.push_back(win.classes);
  }
  return demands;
}

}  // namespace

Reloader::Reloader(Server& server, net::Worker& worker, net::Worker& solver, FileWatcher watch)
    : server_(server),
      worker_(worker),
      solver_(solver),
      watch_(std::make_shared<FileWatcher>(std::move(watch))),
      next_look_(server.env.clock, [this] { look(); }) {
  next_look_.set_in(kBetweenLooks);
  Workshop& workshop = server.workshop;
  workshop.only_world = watch_->only_world();
  workshop.open = std::bind_front(&Reloader::open, this);
  workshop.swap_in = [this](world::Loaded loaded) {
    retired_.push_back(server_.worlds.find_even_removed(loaded.id));
    // The next look for changes sets the solver going.
    if (loaded.world && !loaded.world->is_shared()) {
      unsolved_[loaded.id];
    }
    return apply_edit(server_, std::move(loaded));
  };
  workshop.solve = [this](const std::string& world, FindingsReport report) {
    unsolved_[world].reports.push_back(std::move(report));
    solve_next();
  };
  for (const auto& [id, world] : server.worlds.by_id) {
    if (!world->is_shared()) {
      unsolved_[id];
    }
  }
  solve_next();
}

void Reloader::force() {
  forced_ = true;
  if (!looking_) {
    look();
  }
}

void Reloader::take(Changes changes) {
  for (const world::Loaded& loaded : changes.worlds) {
    const std::shared_ptr<const world::World> before = server_.worlds.find_even_removed(loaded.id);
    if (loaded.world && !loaded.world->is_shared() &&
        version_of(before) != version_of(loaded.world)) {
      unsolved_[loaded.id].is_announced = true;
    }
    retired_.push_back(before);
  }
  apply_changes(server_, std::move(changes));
  solve_next();
}

void Reloader::look() {
  next_look_.cancel();
  const auto changes = std::make_shared<Changes>();
  auto job = [changes, watch = watch_, settings = server_.env.settings,
              everything = std::exchange(forced_, false),
              retired = std::exchange(retired_, {})]() mutable {
    free_worlds(retired);
    *changes = watch->look(settings, everything);
  };
  const auto report = [this, changes](const std::exception_ptr& failure) {
    looking_ = false;
    next_look_.set_in(forced_ ? Time() : kBetweenLooks);
    try {
      if (failure) {
        std::rethrow_exception(failure);
      }
      take(std::move(*changes));
    } catch (const std::exception& error) {
      server_.env.note_fault("a reload", error);
    }
  };
  looking_ = true;
  if (!worker_.post(std::move(job), report)) {
    report(nullptr);
  }
}

void Reloader::open(const std::string& world, bool is_new, Workshop::Job job,
                    Workshop::Report report) {
  const auto changes = std::make_shared<Changes>();
  auto work = [=, job = std::move(job), watch = watch_, settings = server_.env.settings,
               retired = std::exchange(retired_, {})]() mutable {
    retired.clear();
    world::edit::Document document(is_new ? watch->new_workplace(settings, world)
                                          : watch->workplace(settings, world, *changes));
    if (const world::Loaded* saved = job(document)) {
      watch->note_saved(*saved);
    }
  };
  ++editing_;
  post_job(server_.env, worker_, std::move(work),
           [this, changes, report = std::move(report)](const std::string& error) {
             --editing_;
             if (!changes->worlds.empty()) {
               take(std::move(*changes));
             }
             report(error);
           });
}

void Reloader::solve_next() {
  if (solving_ || unsolved_.empty()) {
    return;
  }
  const auto awaited = std::find_if(unsolved_.begin(), unsolved_.end(), [](const auto& one) {
    return one.second.is_announced || !one.second.reports.empty();
  });
  auto next = unsolved_.extract(awaited != unsolved_.end() ? awaited : unsolved_.begin());
  const std::shared_ptr<const world::World> world = server_.worlds.find_even_removed(next.key());
  const auto findings = std::make_shared<Findings>();
  const auto job = [findings, world, library = server_.library, stop = stop_.get_token(),
                    dead_ends = !next.mapped().reports.empty()] {
    if (world && !world->is_shared()) {
      *findings = investigate(world, library,
                              {.time = std::chrono::seconds(3),
                               .bytes = 128UL << 20U,
                               .dead_ends = dead_ends,
                               .stop = stop});
      malloc_trim(0);
    }
  };
  const auto report = [this, findings, version = version_of(world), id = next.key(),
                       waiting = std::move(next.mapped())](const std::string& /*error*/) {
    solving_ = false;
    // Of a version that has since been replaced, nothing is worth saying.
    if (version != version_of(server_.worlds.find_even_removed(id))) {
      std::vector<FindingsReport>& reports = unsolved_[id].reports;
      reports.insert(reports.end(), waiting.reports.begin(), waiting.reports.end());
    } else {
      server_.worlds.demands[id] = demands_in(*findings, version);
      if (waiting.is_announced) {
        announce_findings(server_, id, *findings);
      }
      for (const FindingsReport& one : waiting.reports) {
        one(*findings);
      }
    }
    solve_next();
  };
  solving_ = true;
  post_job(server_.env, solver_, job, report);
}

}  // namespace mud
