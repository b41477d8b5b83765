#include <gtest/gtest.h>

#include <latch>
#include <thread>

#include "runtime/loading/job_queue.h"
#include "tests/runtime/checking_listener.h"

namespace worldcook::testing {
namespace {

struct Loading : ::testing::Test {
  Loading() {
    for (const char* name : {"A", "B", "C"}) {
      world.addPoint(name, (name[0] - 'A') * 1e6);
      world.setActors({{{.name = name, .data = bulk}}});
    }
  }

  const std::string bulk = std::string(100000, 'x');
  TestWorld world;
  ManualTasks host;
  CheckingListener listener;
};

TEST_F(Loading, OpeningReadsNoCell) {
  world.damage("A");
  EXPECT_EQ(world.open()->stats().bytesRead, 0U);
}

TEST_F(Loading, ALoadThatHasNotBegunIsNeverRead) {
  const auto streamer = world.open({&listener, host.submit()});
  streamer->update(0.1, at(0));
  streamer->update(0.1);
  host.runAll();
  streamer->update(0.1);
  const StreamingStats stats = streamer->stats();
  EXPECT_EQ(stats.cancelledLoads, 1U);
  EXPECT_EQ(stats.bytesRead + stats.loadingCells + listener.loadOrder.size(), 0U);
}

TEST_F(Loading, TurningBackInMidLoadReadsNothingTwice) {
  for (const bool returnsInTime : {true, false}) {
    const auto streamer = world.open({&listener, host.submit()});
    streamer->update(0.1, at(0));
    EXPECT_GT(host.tasks.back().read(), 0U);
    streamer->update(0.1);
    if (returnsInTime) streamer->update(0.1, at(0));
    host.tasks.back().deliver();
    if (!returnsInTime) streamer->update(0.1);
    streamer->update(0.1, at(0));
    EXPECT_EQ(streamer->status(0).current, Activated);
    EXPECT_EQ(streamer->stats().cellsRead, 1U);
  }
}

TEST_F(Loading, TasksMayRunAfterTheStreamerIsGone) {
  auto streamer = world.open({&listener, host.submit()});
  streamer->update(0.1, std::vector<StreamingSource>{{.shapes = {{.radius = 1e7}}}});
  host.runOne();
  host.tasks.front().read();
  streamer.reset();
  EXPECT_EQ(host.tasks.back().read(), 0U);
  host.runAll();
  EXPECT_TRUE(listener.loadOrder.empty());
}

TEST_F(Loading, ABlockingLoadEndsEvenIfTheHostRunsNoTask) {
  const auto streamer = world.open({&listener, [](const Task&) {}});
  streamer->flush(at(0));
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"A"});
}

TEST_F(Loading, TheDefaultIsAThreadOfItsOwn) {
  std::string error;
  const auto streamer = Streamer::open(world.write(), {&listener}, error);
  while (!streamer->settled()) {
    streamer->update(0.1, at(0));
    std::this_thread::yield();
  }
  EXPECT_EQ(streamer->loadedCell(0)->actors[0].data, bulk);
}

TEST_F(Loading, ADamagedCellFailsOnceAndHangsNothing) {
  world.index.grids[0].blockOnSlowStreaming = true;
  world.damage("A");
  const auto streamer = world.open({&listener, host.submit()});
  auto sources = at(0);
  sources[0].blockOnSlowLoading = true;
  EXPECT_TRUE(streamer->update(0.1, sources).willStall);
  for (int frame = 0; frame < 5; ++frame) EXPECT_EQ(streamer->update(0.1, sources).stalled, frame == 0);
  streamer->flush();
  streamer->flush(sources);
  ASSERT_EQ(listener.failures.size(), 1U);
  EXPECT_NE(listener.failures.begin()->second.find("fails its checksum"), std::string::npos);
  EXPECT_TRUE(streamer->status(0).failed && streamer->settled() && streamer->completion().done());
  EXPECT_EQ(streamer->completion().failed, 1U);

  streamer->retryFailedCells();
  streamer->flush(sources);
  EXPECT_EQ(listener.failures.size(), 2U);
}

TEST_F(Loading, PacingAlongABorderReadsNothingTwice) {
  for (const auto& [cacheBytes, reads] : {std::pair(150000U, 1U), {50000U, 10U}}) {
    const auto streamer = world.open({.listener = &listener, .cacheBytes = cacheBytes});
    for (int step = 0; step < 20; ++step) streamer->update(0.1, at(step % 2 ? 26000 : 25000));
    EXPECT_EQ(streamer->stats().cellsRead, reads);
    EXPECT_EQ(streamer->stats().cacheHits, 10 - reads);
  }
}

TEST_F(Loading, TheCacheDropsTheOldestAndBytesAreCounted) {
  const auto streamer = world.open({.cacheBytes = 250000});
  for (const double x : {0.0, 1e6, 2e6}) streamer->update(0.1, at(x));
  EXPECT_NEAR(streamer->stats().residentBytes, 100500, 500);
  streamer->update(0.1);
  EXPECT_EQ(streamer->stats().residentBytes, 0U);
  EXPECT_NEAR(streamer->stats().peakResidentBytes, 100500, 500);
  EXPECT_NEAR(streamer->stats().cachedBytes, 201000, 1000);
  for (const auto& [x, cached] : {std::pair(1e6, true), {0.0, false}}) {
    streamer->update(0.1, at(x));
    EXPECT_EQ(streamer->loadedCell(x == 0 ? 0 : 1)->fromCache, cached);
  }
}

TEST(Assets, AreNeededWithTheFirstCellAndReleasedWithTheLast) {
  const std::string_view assets[] = {"oak", "rock", "pine"};
  TestWorld world;
  world.addPoint("West", -20000);
  world.setActors({{{.assets = {assets, 2}}, {}, {.assets = {assets, 1}}}});
  world.addPoint("East", 20000);
  world.setActors({{{.assets = {assets + 1, 2}}}});
  CheckingListener listener;
  const auto streamer = world.open({&listener});
  using Set = std::set<std::string>;
  for (const auto& [x, needed] :
       {std::pair(-2e4, Set{"oak", "rock"}), {0, {"oak", "rock", "pine"}}, {2e4, {"rock", "pine"}}, {1e6, {}}}) {
    streamer->update(0.1, at(x));
    EXPECT_EQ(listener.assets, needed);
  }
}

TEST(JobQueue, ShutdownCancelsAndThenWaits) {
  struct UntilCancelled : Job {
    std::uint64_t run() noexcept override {
      begun.count_down();
      while (!cancelled) std::this_thread::yield();
      ended = true;
      return 0;
    }
    std::latch begun{1};
    bool ended = false;
  };
  std::jthread worker;
  const SubmitFunction firstOnAThread = [&](Task task) {
    if (!worker.joinable()) worker = std::jthread(std::move(task));
  };
  for (const SubmitFunction& submit : {SubmitFunction(), firstOnAThread}) {
    const auto first = std::make_shared<UntilCancelled>(), second = std::make_shared<UntilCancelled>();
    {
      JobQueue queue(submit);
      queue.push(first);
      queue.push(second);
      first->begun.wait();
    }
    EXPECT_TRUE(first->ended);
    EXPECT_FALSE(second->ended);
  }
}

TEST(Assets, AListenerCanHoldACellBackUntilTheyAreLoaded) {
  struct Host : StreamingListener {
    bool readyToActivate(const LoadedCell&) override { return ready; }
    bool ready = false;
  } host;
  TestWorld world;
  world.addPoint("Mill", 0);
  std::string error;
  const auto streamer = Streamer::open(world.write(), {.listener = &host, .submit = runInline}, error);
  const std::array sources = {StreamingSource{}};
  for (int frame = 0; frame < 3; ++frame) streamer->update(0.01, sources);
  EXPECT_EQ(streamer->status(0).current, StreamingState::Loaded);
  host.ready = true;
  streamer->update(0.01, sources);
  EXPECT_EQ(streamer->status(0).current, StreamingState::Activated);
}

}  // namespace
}  // namespace worldcook::testing
