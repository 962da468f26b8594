"""Asks a language model for JSON of a given shape, and asks nothing twice."""

import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from pydantic import BaseModel, ValidationError

from registry_pipeline.clients.errors import ServiceError
from registry_pipeline.clients.http import Http, expected_shape
from registry_pipeline.clients.settings import Settings
from registry_pipeline.model.errors import InputError
from registry_pipeline.model.methodology import ModelUse

MAX_OUTPUT_TOKENS = 8000
_CACHE_FORMAT = 1
_CUT_SHORT = "The model refused, or its reply was cut short."

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Completion:
    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    problem: str | None = None
    cached: bool = False


Provider = Callable[[Settings, str, str, dict[str, Any]], Completion]
"""Takes the instructions, the prompt and the reply's JSON schema."""


def ask(
    settings: Settings, cache: Path, instructions: str, prompts: Sequence[str], shape: type[Shape]
) -> tuple[list[Shape | ServiceError], ModelUse]:
    """A validated reply, or the reason why there is none, for each prompt."""
    if not (settings.llm_provider and settings.llm_model):
        raise InputError(
            "The language model is not fully configured.",
            "Set REGISTRY_LLM_PROVIDER and REGISTRY_LLM_MODEL.",
        )
    provider, schema = _PROVIDERS[settings.llm_provider], shape.model_json_schema()
    outage: list[str] = []

    def complete(prompt: str) -> tuple[Shape | ServiceError, Completion]:
        asked = (settings.llm_url, settings.llm_model, instructions, prompt, schema)
        path = cache / f"{sha256(json.dumps(asked).encode()).hexdigest()}.v{_CACHE_FORMAT}.json"
        if path.is_file() and (kept := _parse(path.read_text("utf-8"), shape)):
            return kept, Completion("", cached=True)
        if outage:  # The remaining prompts would each wait out the same timeouts.
            return ServiceError(outage[0]), Completion("")
        try:
            completion = provider(settings, instructions, prompt, schema)
        except ServiceError as error:
            outage.append(settings.redact(str(error)))
            return ServiceError(outage[-1]), Completion("")
        if completion.problem or not (reply := _parse(completion.text, shape)):
            problem = completion.problem or "The model's reply does not fit the schema."
            return ServiceError(problem), completion
        cache.mkdir(parents=True, exist_ok=True)
        draft = cache / uuid4().hex
        draft.write_text(reply.model_dump_json(), "utf-8")
        draft.replace(path)
        return reply, completion

    with ThreadPoolExecutor(settings.max_concurrency) as pool:
        results = list(pool.map(complete, prompts))
    replies = [reply for reply, _ in results]
    return replies, ModelUse(
        model=settings.llm_model,
        input_tokens=sum(completion.input_tokens for _, completion in results),
        output_tokens=sum(completion.output_tokens for _, completion in results),
        cached_replies=sum(completion.cached for _, completion in results),
        failures=tuple(dict.fromkeys(str(r) for r in replies if isinstance(r, ServiceError))),
    )


def _parse(text: str, shape: type[Shape]) -> Shape | None:
    try:
        # Local servers often wrap their JSON in a code fence.
        return shape.model_validate_json(text.strip().strip("`").removeprefix("json"))
    except ValidationError:
        return None


def _anthropic(
    settings: Settings, instructions: str, prompt: str, schema: dict[str, Any]
) -> Completion:
    import anthropic

    given = settings.llm_api_key
    key = given.get_secret_value() if given else os.environ.get("ANTHROPIC_API_KEY", "").strip()
    if not key:
        raise ServiceError("There is no key for Anthropic.", "Set REGISTRY_LLM_API_KEY.")
    try:
        with anthropic.Anthropic(
            api_key=key,
            base_url=settings.llm_url or "https://api.anthropic.com",
            timeout=settings.llm_timeout_seconds,
            max_retries=settings.http_retries,
            http_client=anthropic.DefaultHttpxClient(follow_redirects=False),
        ) as client:
            message = client.messages.create(
                model=str(settings.llm_model),
                max_tokens=MAX_OUTPUT_TOKENS,
                system=instructions,
                messages=[{"role": "user", "content": prompt}],
                output_config={"format": {"type": "json_schema", "schema": schema}},
            )
    except anthropic.APIStatusError as error:
        said = " ".join(error.message.replace(key, "[key]").split())[:200]
        raise ServiceError(f"Anthropic answered {error.status_code}: {said}") from None
    except (anthropic.AnthropicError, ValueError) as error:
        raise ServiceError(f"Anthropic did not answer ({type(error).__name__}).") from None
    with expected_shape("Anthropic"):
        return Completion(
            "".join(block.text for block in message.content if block.type == "text"),
            message.usage.input_tokens,
            message.usage.output_tokens,
            None if message.stop_reason == "end_turn" else _CUT_SHORT,
        )


def _openai(
    settings: Settings, instructions: str, prompt: str, schema: dict[str, Any]
) -> Completion:
    if not settings.llm_url:
        raise ServiceError("The model's server has no address.", "Set REGISTRY_LLM_URL.")
    key = settings.llm_api_key
    with Http(settings) as http, expected_shape("the model's server"):
        reply = http.json(
            f"{settings.llm_url}/chat/completions",
            headers={"Authorization": f"Bearer {key.get_secret_value()}"} if key else {},
            timeout=settings.llm_timeout_seconds,
            body={
                "model": settings.llm_model,
                "messages": [
                    {"role": "system", "content": instructions},
                    {"role": "user", "content": prompt},
                ],
                "response_format": {
                    "type": "json_schema",
                    "json_schema": {"name": "reply", "strict": True, "schema": schema},
                },
            },
        )
        choice, usage = reply["choices"][0], reply.get("usage") or {}
        return Completion(
            str(choice["message"].get("content") or ""),
            int(usage.get("prompt_tokens", 0)),
            int(usage.get("completion_tokens", 0)),
            _CUT_SHORT if choice.get("finish_reason") in ("length", "content_filter") else None,
        )


_PROVIDERS: dict[str, Provider] = {"anthropic": _anthropic, "openai": _openai}
