"""A unit of lessons: the pupils' pages, and the teacher's."""
