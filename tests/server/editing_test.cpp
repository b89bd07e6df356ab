// Editing, with the real binary.

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "tests/support/process.h"
#include "tests/support/site.h"

namespace test {
namespace {

using testing::HasSubstr;

std::unique_ptr<Stream> sign_up_builder(const Server& server, const Scratch& home) {
  std::unique_ptr<Stream> ann = server.sign_up("Ann");
  rushlight({"account", "grant", "ann", "builder", "--store.path=store.db"}, home);
  ann->expect("Your role is now");
  return ann;
}

TEST(EditingOnAServer, NeedsNoSettingsAndOutlastsARestartInTheLineEditor) {
  const Scratch home;
  Server server(home);
  const std::unique_ptr<Stream> ann = sign_up_builder(server, home);
  ann->write("dig down Cellar\r\ndescribe\r\nDamp.\r\n");
  ann->expect("Line 2:");
  server.process.signal(SIGUSR2);
  server.process.errors->expect("restarted as version");
  ann->write("Dark.\r\n.\r\nlook\r\n");
  ann->expect("Damp.\r\nDark.");
  EXPECT_THAT(read_file(home.path("built/town/additions.json")), HasSubstr("Damp."));
  EXPECT_THAT(rushlight({"check", "built/town"}, home).output, HasSubstr("town: "));
  ann->write("undo\r\nundo\r\n");
  ann->expect("undo of new room cellar");
  EXPECT_FALSE(std::filesystem::exists(home.path("built/town")));
  server.stop();
}

TEST(EditingOnAServer, AnEditThatIsUnderWayAtAStopCanBeUndoneAfterIt) {
  const Scratch home;
  {
    Server first(home);
    const std::unique_ptr<Stream> ann = sign_up_builder(first, home);
    // Each begins as the one before it is answered, so the stop comes during one.
    for (int number = 1; number <= 50; ++number) {
      ann->write("describe Version " + std::to_string(number) + ".\r\n");
    }
    ann->expect("Saved");
    ann->expect("Saved");
    first.stop();
  }
  Server second(home);
  const std::unique_ptr<Stream> ann = second.connect();
  ann->write("connect ann open sesame\r\nundo\r\nsay over\r\n");
  EXPECT_THAT(ann->expect("You say, \"over\""), HasSubstr("Saved: undo of"));
  second.stop();
}

TEST(EditingOffline, PlayWithBuilderEditsTheFilesButNeverABundledWorld) {
  Scratch home;
  const std::string path = home.write("farm.json", farm_files().begin()->second);
  EXPECT_THAT(rushlight({"play", path, "--builder"}, home, "describe Dust.\nlook\n").output,
              HasSubstr("Yard\nDust."));
  EXPECT_THAT(read_file(path), HasSubstr("Dust."));
  EXPECT_THAT(rushlight({"play", "sluice", "--builder"}, home, "describe Dust.\n").output,
              HasSubstr("This world is bundled"));
  EXPECT_THAT(rushlight({"edit", "sluice"}, home).errors, HasSubstr("'sluice' is bundled"));
}

}  // namespace
}  // namespace test
