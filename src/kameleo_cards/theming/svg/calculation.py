"""CSS's `calc()`, for the channels of a colour."""

from typing import Any

from kameleo_cards.theming.svg.values import DEGREES


def calculated(token: Any, names: dict[str, float]) -> tuple[float, str]:
    """The number, and its unit: "%" or none. Raises ValueError for more than sums and products."""
    if token.type in ("number", "percentage"):
        return token.value, "%" if token.type == "percentage" else ""
    if token.type == "dimension" and token.lower_unit in DEGREES:
        return token.value * DEGREES[token.lower_unit], ""
    if token.type == "ident" and token.value in names:
        return names[token.value], ""
    if token.type == "() block":
        return _sum(token.content, names)
    if token.type == "function" and token.lower_name == "calc":
        return _sum(token.arguments, names)
    raise ValueError("not a sum")


def _sum(tokens: list[Any], names: dict[str, float]) -> tuple[float, str]:
    first, *rest = (token for token in tokens if token.type not in ("whitespace", "comment"))
    number, unit = calculated(first, names)
    terms = [number]
    for operator, operand in zip(rest[::2], rest[1::2], strict=True):
        number, other_unit = calculated(operand, names)
        unit = unit or other_unit
        match operator.serialize():
            case "+":
                terms.append(number)
            case "-":
                terms.append(-number)
            case "*":
                terms[-1] *= number
            case "/":
                terms[-1] /= number
            case _:
                raise ValueError("not a sum")
    return sum(terms), unit
