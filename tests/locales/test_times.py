from datetime import date, datetime, time, timedelta

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from robot_agent.civil_time import Zone
from robot_agent.commitments.schedule import Schedule
from robot_agent.dialogue.timing import When
from robot_agent.locales.en.times import find_when, read_when, recurrence_phrase

ZONE = Zone("Europe/London")
NOW = ZONE.parse("2027-06-07T09:00")  # A Monday.


def read(words):
    return read_when(words, NOW)


def due(when):
    """Each schedule's start, and its recurrence in words."""
    return [f"{one.start:%m-%d %H:%M} {recurrence_phrase(one)}".strip() for one in when.schedules(NOW, ZONE)]


@pytest.mark.parametrize(
    ("words", "moments"),
    [
        ("four", ["06-07 16:00"]),
        ("from 6", ["06-07 18:00"]),
        ("for 6:30a", ["06-08 06:30"]),
        ("to 7.30 a. m.", ["06-08 07:30"]),
        ("tomorrow 630 am", ["06-08 06:30"]),
        ("17:45", ["06-07 17:45"]),
        ("oh seven hundred", ["06-08 07:00"]),
        ("six oh five pm", ["06-07 18:05"]),
        ("half six", ["06-07 18:30"]),
        ("quarter to noon", ["06-07 11:45"]),
        ("quarter to midnight", ["06-07 23:45"]),
        ("on Friday at ten to four", ["06-11 15:50"]),
        ("before 3 pm", ["06-07 15:00"]),
        ("at about 3 sharp, please", ["06-07 15:00"]),
        ("at five, no, six", ["06-07 18:00"]),
        ("tomorrow morning", ["06-08 09:00"]),
        ("tommorow at eight", ["06-08 08:00"]),
        ("thurs at six", ["06-10 18:00"]),
        ("yesterday at six", ["06-06 18:00"]),
        ("tonight at 1", ["06-08 01:00"]),
        ("Friday at midnight", ["06-12 00:00"]),
        ("in a half hour", ["06-07 09:30"]),
        ("in an hour and a half", ["06-07 10:30"]),
        ("in three days at five", ["06-10 17:00"]),
        ("on Friday an hour before at three", ["06-11 14:00"]),
        ("Monday and Thursday at nine", ["06-10 09:00", "06-14 09:00"]),
        ("9 on Friday and 10 on Tuesday", ["06-08 10:00", "06-11 09:00"]),
        ("8 in the morning and 8 at night", ["06-07 20:00", "06-08 08:00"]),
        ("at 8am and 8pm every day", ["06-07 20:00 every day", "06-08 08:00 every day"]),
        ("weekdays at 7 and Sundays at 9", ["06-08 07:00 every weekday", "06-13 09:00 every Sunday"]),
        ("every Monday at 9 and Thursday at 10", ["06-10 10:00 every Thursday", "06-14 09:00 every Monday"]),
        ("one a day at 7:15 in the morning", ["06-08 07:15 every day"]),
        ("mon-fri 7am", ["06-08 07:00 every weekday"]),
        ("every day except weekends at 7", ["06-08 07:00 every weekday"]),
        ("every weekday except Friday at 7", ["06-08 07:00 every Monday, Tuesday, Wednesday and Thursday"]),
        ("every other Monday at 8", ["06-14 08:00 every other Monday"]),
        ("every other week at noon", ["06-07 12:00 every other week"]),
        ("every third Thursday at 9", ["06-10 09:00 every 3 weeks on Thursday"]),
        ("daily starting Friday at 8", ["06-11 08:00 every day"]),
        ("every 4 hours", ["06-07 13:00 every 4 hours"]),
        ("every half hour", ["06-07 09:30 every 30 minutes"]),
        ("every 2 hours between 9 and 5", ["06-07 11:00 every 2 hours"]),
        ("the first of every month at 9", ["07-01 09:00 on the 1st of every month"]),
        ("monthly on the last Friday at 9", ["06-25 09:00 on the last Friday of every month"]),
        ("on the second Tuesday of every month at ten", ["06-08 10:00 on the second Tuesday of every month"]),
        ("every 5th of July at 9", ["07-05 09:00 every year"]),
        ("every Monday at 9 the day before", ["06-13 09:00 every Sunday"]),
        (
            "the first Tuesday of each month at 9 the day before",
            ["07-05 09:00 the day before the first Tuesday of every month"],
        ),
    ],
)
def test_words_give_their_moments(words, moments):
    assert (due(read(words)), read(words).unread) == (moments, "")


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("wensday", "06-09", "06-09"),
        ("Monday", "06-14", "06-14"),
        ("next Tuesday", "06-15", "06-15"),
        ("last Friday", "06-04", "06-04"),
        ("the last Friday", "06-25", "06-25"),
        ("a week on Friday", "06-18", "06-18"),
        ("Tuesday the 8th", "06-08", "06-08"),
        ("July the twenty second", "07-22", "07-22"),
        ("25/12", "12-25", "12-25"),
        ("2027-07-14", "07-14", "07-14"),
        ("Christmas Day", "12-25", "12-25"),
        ("at the end of the month", "06-30", "06-30"),
        ("the first Monday in July", "07-05", "07-05"),
        ("this weekend", "06-12", "06-13"),
        ("next week", "06-14", "06-20"),
        ("in August", "08-01", "08-31"),
        ("from the 3rd to the 7th of July", "07-03", "07-07"),
    ],
)
def test_days_fix_no_hour(words, first, last):
    when = read(words)
    assert (f"{when.day:%m-%d}", f"{when.dates()[-1]:%m-%d}", when.unread) == (first, last, "")
    assert when.schedule(NOW, ZONE) is None


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("10 minute", 600),
        ("by half an hour", 1800),
        ("five more minutes", 300),
        ("to 12 minutes", 720),
        ("from 30 seconds", 30),
        ("twenty second", 20),
        ("2.5 hours", 9000),
        ("1 1/2 hours", 5400),
        ("for two minutes thirty seconds", 150),
        ("three quarters of an hour", 2700),
    ],
)
def test_a_bare_length_is_how_long(words, seconds):
    assert read(words) == When(lasting=timedelta(seconds=seconds))


@pytest.mark.parametrize(
    ("words", "end"),
    [
        ("every day at 8 until August", "08-01 00:00"),
        ("every day at 8 till Friday", "06-12 00:00"),
        ("every day until Friday at 9", "06-12 00:00"),
        ("every day from Monday until Friday at 9", "06-19 00:00"),
        ("at 6 pm but not after ten", "06-07 22:00"),
        ("every day next week at 8", "06-21 00:00"),
        ("from 2 to 4pm", "06-07 16:00"),
    ],
)
def test_a_limit_has_its_instant(words, end):
    when = read(words)
    assert f"{when.end(when.schedule(NOW, ZONE).first(ZONE), ZONE):%m-%d %H:%M}" == end


def test_daily_for_two_weeks_is_fourteen_times():
    when = read("at 8 every day for the next two weeks")
    schedule = when.schedule(NOW, ZONE)
    end = when.end(schedule.first(ZONE), ZONE).replace(tzinfo=None)
    assert len(rrulestr(schedule.rule, dtstart=schedule.start).between(schedule.start, end, inc=True)) == 14


@pytest.mark.parametrize(
    ("words", "unread"),
    [
        ("tomorrow after dinner", "after dinner"),
        ("5/12", "5/12"),
        ("at 5 or 6", "or 6"),
        ("6 am 7 am", "7 am"),
        ("Tuesday the 9th", "the 9th"),
        ("tomorrow morning at 3pm", "morning"),
        ("4pm CET", "CET"),
        ("twice a day at 8", "twice"),
        ("in 5 to 10 minutes", "5 to 10 minutes"),
        ("tomorrow in an hour", "in an hour"),
        ("daily until further notice", "until further notice"),
    ],
)
def test_what_is_not_understood_is_kept(words, unread):
    assert read(words).unread == unread


@pytest.mark.parametrize("words", ["the 31st of February", "at 25:00", "in 9999 years", "29 February 2029"])
def test_a_time_that_never_comes_is_impossible(words):
    assert read(words).impossible
    assert not read(words).names_a_time


def test_nothing_unsaid_is_filled_in():
    assert not read("")
    assert read("twice a day") == When(rule="FREQ=DAILY;INTERVAL=1")
    assert read("at seven").times_of_day() == [time(7), time(19)]
    assert read("every other Friday").first_day(NOW) == date(2027, 6, 11)


@pytest.mark.parametrize(
    ("later", "earlier", "moments"),
    [
        ("seven", "tomorrow evening", ["06-08 19:00"]),
        ("an hour before", "on Wednesday at three", ["06-09 14:00"]),
        ("Friday", "tomorrow at 8 pm", ["06-11 20:00"]),
        ("in the evening", "tomorrow at 8 am", ["06-08 19:00"]),
        ("in ten minutes", "tomorrow at 8", ["06-07 09:10"]),
        ("at noon", "in ten minutes", ["06-07 12:00"]),
        ("at five", "in three days", ["06-10 17:00"]),
        ("at five", "every Friday", ["06-11 17:00 every Friday"]),
    ],
)
def test_one_time_completes_another(later, earlier, moments):
    assert due(read(later).completed_by(read(earlier))) == moments


def test_the_setting_settles_which_seven():
    when = read("tomorrow at seven")
    assert due(when) == due(when.nearest_to(time(6))) == ["06-08 07:00"]
    assert due(when.for_a_gathering()) == due(when.nearest_to(time(18))) == ["06-08 19:00"]


@pytest.mark.parametrize(
    ("text", "moments", "rest"),
    [
        ("I've got the dentist on Wednesday at three", ["06-09 15:00"], "I've got the dentist"),
        ("Dinner at seven in the kitchen", ["06-07 19:00"], "Dinner in the kitchen"),
        ("At ten to ring the vet", ["06-07 10:00"], "to ring the vet"),
        ("Ring the bank at quarter to noon", ["06-07 11:45"], "Ring the bank"),
        ("I swim on Tuesdays at 7am", ["06-08 07:00 every Tuesday"], "I swim"),
        ("I go on Friday at two and return by Sunday", ["06-11 14:00"], "I go and return by Sunday"),
    ],
)
def test_a_time_is_found_in_free_text(text, moments, rest):
    when, without = find_when(text, NOW)
    assert (due(when), without, when.unread) == (moments, rest, "")


@pytest.mark.parametrize(
    "text",
    [
        "a party for 12 people in May's room",
        "May sat in the sun",
        "Good morning, I am fine",
        "At one point we had two cats",
        "I live on the third floor",
        "It costs 3.50, and the odds are 3:75",
        "It's Friday's paper",
    ],
)
def test_free_text_with_no_time_is_untouched(text):
    assert find_when(text, NOW) == (When(), text)


@pytest.mark.parametrize(
    ("rule", "phrase"),
    [
        ("FREQ=MINUTELY;INTERVAL=2", "every 2 minutes"),
        ("FREQ=DAILY;INTERVAL=3", "every 3 days"),
        ("FREQ=WEEKLY;INTERVAL=1;BYDAY=MO,TH", "every Monday and Thursday"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=SA,SU", "every other Saturday and Sunday"),
        ("FREQ=MONTHLY;INTERVAL=1", "every month"),
    ],
)
def test_a_stored_rule_is_said(rule, phrase):
    assert recurrence_phrase(Schedule(datetime(2027, 1, 1), rule)) == phrase


MOMENTS = st.datetimes(datetime(2026, 1, 1), datetime(2030, 1, 1)).map(
    lambda civil: ZONE.instant(civil.replace(microsecond=0))
)
RECURRENCES = st.sampled_from(
    ["daily", "every other Sunday", "on weekdays", "the 1st of every month", "the last Friday of each month"]
)


@given(MOMENTS, st.integers(1, 999))
def test_a_delay_is_elapsed_time_whatever_the_clocks_do(now, minutes):
    assert read_when(f"in {minutes} minutes", now).schedule(now, ZONE).first(ZONE) - now == timedelta(minutes=minutes)


@given(MOMENTS, st.integers(1, 12), st.integers(0, 59))
def test_an_hour_with_no_day_comes_within_a_day(now, hour, minute):
    moment = read_when(f"at {hour}:{minute:02} pm", now).schedule(now, ZONE).first(ZONE)
    assert (moment.hour, moment.minute) == (hour % 12 + 12, minute)
    assert timedelta() < moment - now <= timedelta(hours=25)


@given(MOMENTS, RECURRENCES, st.integers(0, 72))
def test_every_occurrence_of_a_warning_comes_that_long_before_the_event(now, recurrence, hours):
    ahead = timedelta(hours=hours)
    warning = read_when(f"{recurrence} at 10 am, {hours} hours before", now).schedule(now, ZONE)
    event = read_when(f"{recurrence} at 10 am", now)
    assert warning.start > now.replace(tzinfo=None)
    warnings = rrulestr(warning.rule, dtstart=warning.start)[:14]
    assert [one + ahead for one in warnings] == rrulestr(event.rule, dtstart=warning.start + ahead)[:14]


PIECES = (  # noqa: SIM905
    "at every other 31st 1st second of the February half past quarter to 0 5 12 30 999 2028 9999999999 1/0 5/13 3.5 "
    "24:00 7:61 00 years hours minutes day week month in on for until from and except not before after ago next last "
    "this Monday weekdays weekend tomorrow night noon midnight am pm twice a starting end Easter now , . - 's ß ² ٣"
).split()


@settings(max_examples=600)
@given(MOMENTS, st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=30))
def test_any_words_give_a_time_that_can_be_stored_scheduled_and_said(now, text):
    stored = TypeAdapter(When)
    for when in (read_when(text, now), find_when(text, now)[0]):
        assert stored.validate_json(stored.dump_json(when)) == when
        when.first_day(now), when.end(now, ZONE)
        for schedule in when.schedules(now, ZONE):
            assert bool(recurrence_phrase(schedule)) == bool(schedule.rule)
            assert not schedule.rule or schedule.first(ZONE) > now - timedelta(hours=1)
