PYTHON ?= python3
BIN := .venv/bin
PIP_LOUDNESS := --quiet
PIP := $(BIN)/python -m pip install $(PIP_LOUDNESS)
FIRST_RUN_LOG := .venv/first-run.log
BEHIND := </dev/null >>$(FIRST_RUN_LOG) 2>&1 &
TEST_PACKAGES := build-essential chromium cmake git iproute2 libasound2-plugins libportaudio2 mosquitto pulseaudio pulseaudio-utils systemd
UBUNTU_PYTHONS := 3.10 3.12
# Between them these reach every library that is built on NumPy.
PORTABILITY_TESTS := tests/hearing/test_hear_command.py tests/home tests/installation tests/language/test_server_faults.py tests/mind/test_body.py tests/speech tests/store tests/vision/test_images.py tests/answering/test_kinds_of_question.py
BENCHMARKS := $(filter-out _%,$(basename $(notdir $(wildcard bench/*.py))))
# GCC before 12.4 miscompiles llama.cpp's AMX code, so the embedded model avoids it, and is fastest if built without.
ifneq ($(shell grep -sm1 amx_tile /proc/cpuinfo),)
export CMAKE_ARGS += -DCMAKE_C_FLAGS=-mno-amx-int8 -DCMAKE_CXX_FLAGS=-mno-amx-int8
endif
# Sourcing another ROS, or none, makes the tests' ROS environment afresh.
ROS_STAMP := .venv-ros/.installed-$(or $(ROS_DISTRO),wheels)

.PHONY: help demo check train train-reader train-endings test lint test-core test-ros test-gazebo test-home-assistant test-ubuntu-pythons bench system-packages models
.NOTPARALLEL:

help:
	@echo "make demo          install, fetch the models and play a short day in the simulated house"
	@echo "make check         make lint, and the quick tests: no language model, browser, torch, ROS or long run"
	@echo "make test          install what the tests need, then: make lint, make test-core, make test-ros"
	@echo "make test-gazebo   install Gazebo, and run the robot in it"
	@echo "make test-home-assistant   install Home Assistant, and switch its lights"
	@echo "make test-ubuntu-pythons   install Python 3.10 and 3.12 with NumPy 1, and test each model and a day there"
	@echo "make train         train the encoder that reads what people say"
	@echo "make train-reader  train the one that finds an answer in a memory"
	@echo "make train-endings train the one that hears whether a speaker has finished"
	@echo "make bench B=NAME  run one benchmark: $(BENCHMARKS)"

# The first time, the demo plays on the small models, and the language model is compiled and fetched behind it.
demo: $(or $(wildcard .venv/.installed),.venv/.installed-small)
ifeq ($(wildcard .venv/.installed),)
	@nohup nice -n 19 make .venv/.installed PIP_LOUDNESS=--verbose $(BEHIND)
	@$(BIN)/robot-agent sim demo --llm none
	@nohup nice -n 19 $(BIN)/robot-agent models fetch $(BEHIND)
	@echo
	@echo "That day was played without the language model, which is on its way: 5 to 15 minutes, and 2 to 7 GB."
	@echo "To watch: tail -f $(FIRST_RUN_LOG). A command that needs the model waits for it, unless given --llm none."
else
	@$(BIN)/robot-agent sim demo
endif
	@echo
	@echo "What to try next, after 'source $(BIN)/activate':"
	@echo "  robot-agent dashboard                   watch this day in a browser, and look into the robot's mind"
	@echo "  robot-agent chat --memory home.db       talk to the robot yourself"
	@echo "  robot-agent sim stove_left_on           play another day; sim/scenarios has more to copy and edit"
	@echo "  robot-agent say Hello --out hello.wav   hear its voice, then: robot-agent hear hello.wav"
	@echo "  ros2 launch robot_agent sim.launch.py   run it as ROS 2 nodes; see docs/ros.md"

check: lint
	$(BIN)/pytest --ignore tests/ros --numprocesses 2 --dist loadfile -m 'not (language_model or browser or torch or slow)'

test: lint test-core test-ros

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-core: system-packages .venv/.installed-whisper models
	$(BIN)/pytest --ignore tests/ros --numprocesses 2 --dist loadfile

test-ros: system-packages $(ROS_STAMP) models
	scripts/with-private-ros python -m pytest tests/ros --ignore tests/ros/gazebo --ignore tests/ros/home_assistant

test-gazebo: system-packages $(ROS_STAMP) models .venv-gazebo/.installed
	@scripts/install-system-packages libegl1 libegl-mesa0 libgl1-mesa-dri
	scripts/with-private-ros python -m pytest tests/ros/gazebo

test-home-assistant: system-packages $(ROS_STAMP) models .venv-home-assistant/.installed
	scripts/with-private-ros python -m pytest tests/ros/home_assistant

test-ubuntu-pythons: system-packages models $(UBUNTU_PYTHONS:%=.venv-python-%/.installed)
	for version in $(UBUNTU_PYTHONS); do \
	    .venv-python-$$version/bin/python -m pytest --numprocesses 2 -m 'not (torch or slow)' $(PORTABILITY_TESTS) || exit; \
	done

train: .venv/.installed-whisper
	$(BIN)/python -m training $(ARGS)

train-reader: .venv/.installed-whisper
	$(BIN)/python -m training.reader $(ARGS)

train-endings: .venv/.installed-whisper
	$(BIN)/python -m training.endings $(ARGS)

ifeq ($(filter $(B),$(BENCHMARKS)),)
bench:
	@echo "error: name a benchmark, as in 'make bench B=NAME'; use one of: $(BENCHMARKS)" >&2; exit 2
else
bench: .venv/.installed-whisper .venv/.installed-bench
	$(BIN)/python -m bench.$(B)
endif

system-packages:
	@scripts/install-system-packages $(TEST_PACKAGES)

# The ROS tests have no network, so their models must be in the cache.
models: .venv/.installed
	$(BIN)/robot-agent models fetch --sight
	$(BIN)/python -c 'from robot_agent import assembly, profile; assembly.load_text_models(profile.Profile(locale="de"))'  # The German encoders, without the voice.

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "error: needs Python 3.10 or later; set PYTHON")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/install-system-packages python3-venv
	$(PYTHON) -m venv .venv

# All but llama-cpp-python, which must be compiled.
.venv/.installed-small: setup.py | $(BIN)/pip
	@command -v c++ >/dev/null || scripts/install-system-packages build-essential
	@echo "Installing into .venv, which takes about a minute."
	$(PIP) --no-deps --editable . resemblyzer==0.1.4
	@$(BIN)/python -c 'import importlib.metadata as m; print(*m.requires("robot_agent"), sep="\n")' | grep -v 'extra ==' >.venv/requirements.txt
	@grep -v '^llama' .venv/requirements.txt | $(PIP) --no-warn-conflicts --requirement /dev/stdin
	@touch $@

# robot_agent/models/installing.py waits for this lock.
.venv/.installed: .venv/.installed-small
	@echo "The first time, llama-cpp-python compiles for 5 to 15 minutes."
	flock .venv/installing.lock $(PIP) --no-warn-conflicts --requirement .venv/requirements.txt
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(PIP) --editable '.[dev]'
	@touch $@

.venv/.installed-bench: .venv/.installed
	$(PIP) --editable '.[bench]'
	@touch $@

# In this order, openai-whisper brings no second torch and no GPU compiler of its own.
.venv/.installed-whisper: Makefile | .venv/.installed-dev
	$(PIP) torch==2.13.0
	$(PIP) tiktoken numba more-itertools tqdm
	$(PIP) --no-deps openai-whisper
	@touch $@

.venv-gazebo/.installed: scripts/install-gazebo
	scripts/install-gazebo
	@touch $@

.venv-home-assistant/.installed: scripts/install-home-assistant
	scripts/install-home-assistant
	@touch $@

.venv-python-%/.installed: scripts/install-ubuntu-python setup.py | .venv/.installed
	scripts/install-ubuntu-python $*
	@touch $@

$(ROS_STAMP): scripts/install-ros-environment $(shell find tests/ros/interfaces -type f) | .venv/.installed-dev
	scripts/install-ros-environment
	@touch $@
