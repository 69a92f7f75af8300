from celery import shared_task
from django.db import connection

from accounts import tracing
from agent import answering, desks, pacing, structuring, turns


@shared_task(name=turns.TASK)
def run_turn(turn_id: str) -> None:
    try:
        with tracing.about(f"turn={turn_id}"), desks.at_a_desk(newcomer=True):
            if turn := turns.claim(turn_id):
                with pacing.leased(turn) as ended:
                    answering.answer(turn, ended)
    finally:
        connection.close()


@shared_task(name=structuring.TASK)
def structure_upload(upload_id: str) -> None:
    try:
        structuring.run(upload_id)
    finally:
        connection.close()
